def regression_loss(X, y, weights, w, b, l2):
    coefficients, total = [row[0] for row in w], 0
    for row, target, weight in zip(X, y, weights, strict=True):
        prediction = b + sum(x * c for x, c in zip(row, coefficients, strict=True))
        total += weight * (prediction - target) ** 2
    return total / sum(weights) + l2 * sum(c * c for c in coefficients)
