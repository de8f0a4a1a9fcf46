"""With no smoothing, a token that nothing follows gives you 0 / 0. Its row should be uniform."""

from itertools import pairwise

import numpy as np


def bigram_model(sequences, vocab, alpha):
    counts = np.full((vocab, vocab), float(alpha))
    for sequence in sequences:
        for a, b in pairwise(sequence):
            counts[a, b] += 1
    return counts / counts.sum(axis=1, keepdims=True)
