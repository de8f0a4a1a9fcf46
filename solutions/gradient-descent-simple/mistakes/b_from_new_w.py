"""The gradient of b is taken after w has already moved. Take both gradients at the same w and
b, and only then update.
"""


def gradient_descent(X, y, w, b, learning_rate, iterations):
    n = len(X)
    for _ in range(iterations):
        residuals = [target - (w * x + b) for x, target in zip(X, y)]
        dw = -2 / n * sum(x * r for x, r in zip(X, residuals))
        w -= learning_rate * dw
        db = -2 / n * sum(target - (w * x + b) for x, target in zip(X, y))
        b -= learning_rate * db
    return round(w, 4), round(b, 4)
