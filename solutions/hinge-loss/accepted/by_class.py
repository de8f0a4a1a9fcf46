import numpy as np


def hinge_loss(y, scores):
    y, scores = np.array(y), np.array(scores)
    too_low = scores[(y == 1) & (scores < 1)]
    too_high = scores[(y == -1) & (scores > -1)]
    return (too_low.size - too_low.sum() + too_high.size + too_high.sum()) / y.size
