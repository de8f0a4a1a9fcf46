"""Your descent starts from zero. It should start from the w and b that are passed in."""


def gradient_descent(X, y, w, b, learning_rate, iterations):
    n = len(X)
    w = b = 0.0
    for _ in range(iterations):
        residuals = [target - (w * x + b) for x, target in zip(X, y)]
        dw = -2 / n * sum(x * r for x, r in zip(X, residuals))
        db = -2 / n * sum(residuals)
        w -= learning_rate * dw
        b -= learning_rate * db
    return round(w, 4), round(b, 4)
