"""You round w and b on every step, and the errors add up. Keep full precision until you return."""


def gradient_descent(X, y, w, b, learning_rate, iterations):
    n = len(X)
    for _ in range(iterations):
        residuals = [target - (w * x + b) for x, target in zip(X, y)]
        dw = -2 / n * sum(x * r for x, r in zip(X, residuals))
        db = -2 / n * sum(residuals)
        w = round(w - learning_rate * dw, 4)
        b = round(b - learning_rate * db, 4)
    return w, b
