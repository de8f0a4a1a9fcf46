from statistics import fmean


def gradient_descent(X, y, w, b, learning_rate, iterations):
    mean_x, mean_y = fmean(X), fmean(y)
    mean_xx, mean_xy = fmean(x * x for x in X), fmean(x * t for x, t in zip(X, y))
    for _ in range(iterations):
        w, b = (
            w + 2 * learning_rate * (mean_xy - w * mean_xx - b * mean_x),
            b + 2 * learning_rate * (mean_y - w * mean_x - b),
        )
    return w, b
