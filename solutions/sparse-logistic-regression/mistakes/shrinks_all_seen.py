"""Your answers are right, and fast enough while the rows share a few features, but too slow when
they use many. A step should touch only its own row's weights. Put the shrinking of the others off
until they are needed.
"""

import math

TOO_SLOW_ON = ["many rows that use many features"]


def fit_predict(rows, labels, tests, rate, l2, epochs):
    w, b, shrink = {}, 0.0, 1 - rate * l2

    def probability(row):
        return (1 + math.tanh((b + sum(w.get(i, 0) * value for i, value in row.items())) / 2)) / 2

    for row, label in zip(rows * epochs, labels * epochs):
        move = rate * (probability(row) - label)
        w, b = {i: shrink * weight for i, weight in w.items()}, b - move
        for i, value in row.items():
            w[i] = w.get(i, 0) - move * value
    return list(map(probability, tests))
