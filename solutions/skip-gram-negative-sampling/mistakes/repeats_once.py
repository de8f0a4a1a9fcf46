"""A word that occurs several times among the context and the negatives gets only one of its
updates.
"""

import numpy as np


def skip_gram_step(in_vectors, out_vectors, centre, context, negatives, lr):
    rows = [context, *negatives]
    signs = np.array([-1] + [1] * len(negatives))
    v, u = in_vectors[centre], out_vectors[rows]
    wrongness = (u @ v) * signs
    losses = np.logaddexp(0, wrongness)
    errors = signs * np.exp(wrongness - losses)
    new_in, new_out = in_vectors.astype(float), out_vectors.astype(float)
    new_in[centre] -= lr * (errors @ u)
    new_out[rows] -= lr * np.outer(errors, v)
    return losses.sum(), new_in, new_out
