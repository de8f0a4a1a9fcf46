"""Your gradients are plain sums over the points. Each needs the factor that comes from the
square and from the mean.
"""


def gradient_descent(X, y, w, b, learning_rate, iterations):
    for _ in range(iterations):
        residuals = [target - (w * x + b) for x, target in zip(X, y)]
        dw = -sum(x * r for x, r in zip(X, residuals))
        db = -sum(residuals)
        w -= learning_rate * dw
        b -= learning_rate * db
    return round(w, 4), round(b, 4)
