"""Your w and b move by the same amount on every step. By the chain rule, what multiplies each
residual in the gradient of w?
"""


def gradient_descent(X, y, w, b, learning_rate, iterations):
    n = len(X)
    for _ in range(iterations):
        residuals = [target - (w * x + b) for x, target in zip(X, y)]
        dw = -2 / n * sum(residuals)
        db = -2 / n * sum(residuals)
        w -= learning_rate * dw
        b -= learning_rate * db
    return round(w, 4), round(b, 4)
