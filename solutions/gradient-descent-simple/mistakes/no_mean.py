"""Your gradients add up over the points, but the loss is a mean. What should each sum be
divided by?
"""


def gradient_descent(X, y, w, b, learning_rate, iterations):
    for _ in range(iterations):
        residuals = [target - (w * x + b) for x, target in zip(X, y)]
        dw = -2 * sum(x * r for x, r in zip(X, residuals))
        db = -2 * sum(residuals)
        w -= learning_rate * dw
        b -= learning_rate * db
    return round(w, 4), round(b, 4)
