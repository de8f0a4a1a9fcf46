"""The fraction of `alpha` is lost. Check the type of your table."""

from itertools import pairwise

import numpy as np


def bigram_model(sequences, vocab, alpha):
    counts = np.full((vocab, vocab), alpha, dtype=int)
    for sequence in sequences:
        for a, b in pairwise(sequence):
            counts[a, b] += 1
    counts[~counts.any(axis=1)] = 1
    return counts / counts.sum(axis=1, keepdims=True)
