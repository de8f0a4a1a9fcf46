import math

import numpy as np


def log_score(document, rows, total, alpha):
    words = [sum(column) for column in zip(*rows)]
    bottom = math.log(sum(words) + alpha * len(words))
    terms = [x * (math.log(count + alpha) - bottom) for x, count in zip(document, words)]
    return math.log(len(rows) / total) + math.fsum(terms)


def multinomial_nb(X_train, y_train, X_test, alpha):
    groups = {}
    for row, label in zip(X_train.tolist(), y_train.tolist()):
        groups.setdefault(label, []).append(row)
    result = []
    for document in X_test.tolist():
        scores = [log_score(document, groups[c], len(y_train), alpha) for c in sorted(groups)]
        result.append(np.exp(scores - np.logaddexp.reduce(scores)))
    return result
