"""The gradient of w is taken after b has already moved. Take both gradients at the same w and
b, and only then update.
"""


def gradient_descent(X, y, w, b, learning_rate, iterations):
    n = len(X)
    for _ in range(iterations):
        residuals = [target - (w * x + b) for x, target in zip(X, y)]
        b += learning_rate * 2 / n * sum(residuals)
        dw = -2 / n * sum(x * (target - (w * x + b)) for x, target in zip(X, y))
        w -= learning_rate * dw
    return round(w, 4), round(b, 4)
