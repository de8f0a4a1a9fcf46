"""Your loop stops when its steps get small. Take every step, however little it moves."""


def gradient_descent(X, y, w, b, learning_rate, iterations):
    n = len(X)
    for _ in range(iterations):
        residuals = [target - (w * x + b) for x, target in zip(X, y)]
        dw = -2 / n * sum(x * r for x, r in zip(X, residuals))
        db = -2 / n * sum(residuals)
        w -= learning_rate * dw
        b -= learning_rate * db
        if max(abs(dw), abs(db)) * learning_rate < 1e-6:
            break
    return round(w, 4), round(b, 4)
