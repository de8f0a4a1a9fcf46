"""Your answers are right, but too slow even when the rows use few features. A step has no time
for millions of weights. What happens to a weight between two rows that use it, and can that wait?
"""

import numpy as np

TOO_SLOW_ON = [
    "many rows that use few of the features",
    "a strong penalty for many steps",
    "many rows that use many features",
]


def fit_predict(rows, labels, tests, rate, l2, epochs):
    w, b = np.zeros(1 + max((i for row in rows + tests for i in row), default=0)), 0.0

    def probability(row):
        return (1 + np.tanh((b + sum(w[i] * value for i, value in row.items())) / 2)) / 2

    for row, label in zip(rows * epochs, labels * epochs):
        move = rate * (probability(row) - label)
        w, b = (1 - rate * l2) * w, b - move
        for i, value in row.items():
            w[i] -= move * value
    return list(map(probability, tests))
