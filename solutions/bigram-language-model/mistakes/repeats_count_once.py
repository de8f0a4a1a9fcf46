"""A pair that occurs several times in a sequence is counted once. Adding through an array of
indices does not accumulate.
"""

import numpy as np


def bigram_model(sequences, vocab, alpha):
    counts = np.full((vocab, vocab), float(alpha))
    for sequence in sequences:
        counts[sequence[:-1], sequence[1:]] += 1
    counts[~counts.any(axis=1)] = 1 / vocab
    return counts / counts.sum(axis=1, keepdims=True)
