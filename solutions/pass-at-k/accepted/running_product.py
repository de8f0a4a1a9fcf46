import numpy as np


def pass_at_k(samples, correct, k):
    misses = []
    for n, c in zip(samples, correct):
        drawn = np.arange(k)
        misses.append(np.prod(np.maximum(n - c - drawn, 0) / (n - drawn)))
    return 1 - np.mean(misses)
