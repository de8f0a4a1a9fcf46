from statistics import fmean


def calibration_error(probabilities, labels, bins):
    rows = probabilities.tolist()
    examples = [(max(row), row.index(max(row)) == label) for row, label in zip(rows, labels)]
    error = 0
    for j in range(bins):
        inside = [(c, right) for c, right in examples if j / bins < c <= (j + 1) / bins]
        if inside:
            confidence, accuracy = map(fmean, zip(*inside))
            error += len(inside) / len(rows) * abs(accuracy - confidence)
    return error
