"""Your rows describe the token that comes before. Row a should describe the token after a."""

from itertools import pairwise

import numpy as np


def bigram_model(sequences, vocab, alpha):
    counts = np.full((vocab, vocab), float(alpha))
    for sequence in sequences:
        for a, b in pairwise(sequence):
            counts[b, a] += 1
    counts[~counts.any(axis=1)] = 1 / vocab
    return counts / counts.sum(axis=1, keepdims=True)
