"""The two numbers are right, but they come back in the wrong order."""


def gradient_descent(X, y, w, b, learning_rate, iterations):
    n = len(X)
    for _ in range(iterations):
        residuals = [target - (w * x + b) for x, target in zip(X, y)]
        dw = -2 / n * sum(x * r for x, r in zip(X, residuals))
        db = -2 / n * sum(residuals)
        w -= learning_rate * dw
        b -= learning_rate * db
    return round(b, 4), round(w, 4)
