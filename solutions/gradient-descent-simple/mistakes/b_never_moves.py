"""Your b ends where it started. It needs its own update on every step."""


def gradient_descent(X, y, w, b, learning_rate, iterations):
    n = len(X)
    for _ in range(iterations):
        residuals = [target - (w * x + b) for x, target in zip(X, y)]
        dw = -2 / n * sum(x * r for x, r in zip(X, residuals))
        w -= learning_rate * dw
    return round(w, 4), round(b, 4)
