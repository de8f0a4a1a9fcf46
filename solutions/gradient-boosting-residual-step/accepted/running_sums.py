from fractions import Fraction


def boosting_step(X, y, predictions, learning_rate):
    residuals = [Fraction(residual) for residual in (y - predictions).tolist()]
    count, total = len(residuals), sum(residuals)
    best_gain = -1
    for feature in range(len(X[0])):
        pairs = sorted(zip(X[:, feature].tolist(), residuals))
        left_sum = 0
        for size in range(1, count):
            below, above = pairs[size - 1][0], pairs[size][0]
            left_sum += pairs[size - 1][1]
            left_mean, right_mean = left_sum / size, (total - left_sum) / (count - size)
            # The error is a constant minus this gain.
            gain = size * left_mean**2 + (count - size) * right_mean**2
            if below < above and gain - best_gain > 1e-9:
                best_gain = gain
                best = feature, below + (above - below) / 2, left_mean, right_mean
    feature, threshold, left_mean, right_mean = best
    updated = [
        value + learning_rate * float(left_mean if row[feature] <= threshold else right_mean)
        for row, value in zip(X, predictions)
    ]
    return feature, threshold, updated
