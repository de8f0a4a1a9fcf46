import math
from functools import reduce


def log_add(a, b):
    return max(a, b) + math.log1p(math.exp(-abs(a - b)))


def softmax_cross_entropy(logits, labels):
    share, loss, gradient = 1 / len(labels), 0.0, []
    for row, label in zip(logits.tolist(), labels.tolist()):
        log_total = reduce(log_add, row)
        loss += share * (log_total - row[label])
        gradient.append(
            [share * (math.exp(z - log_total) - (c == label)) for c, z in enumerate(row)]
        )
    return [loss, gradient]
