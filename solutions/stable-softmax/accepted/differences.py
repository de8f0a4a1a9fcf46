import math


def probability(score, row):
    if any(other - score > 700 for other in row):
        return 0.0
    return 1 / math.fsum(math.exp(other - score) for other in row)


def stable_softmax(logits):
    return [[probability(score, row) for score in row] for row in logits.tolist()]
