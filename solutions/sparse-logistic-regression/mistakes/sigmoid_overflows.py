"""Your code overflows when a score is very large in size, as `math.exp` does above about 709. Such
scores are allowed, so write the sigmoid with `tanh`, or give `exp` only numbers that are at most 0.
"""

import math


def fit_predict(rows, labels, tests, rate, l2, epochs):
    shrink, stored, bias = 1 - rate * l2, {}, 0.0

    def predict(row, now):
        z, weights = bias, dict.fromkeys(row, 0.0)
        for index in row.keys() & stored.keys():
            weight, then = stored[index]
            weights[index] = weight * shrink ** (now - then)
            z += weights[index] * row[index]
        return 1 / (1 + math.exp(-z)), weights

    for step, (row, label) in enumerate(zip(rows * epochs, labels * epochs)):
        probability, weights = predict(row, step)
        move = rate * (probability - label)
        for index, value in row.items():
            stored[index] = shrink * weights[index] - move * value, step + 1
        bias -= move
    return [predict(row, len(rows) * epochs)[0] for row in tests]
