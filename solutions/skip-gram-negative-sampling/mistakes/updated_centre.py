"""Your output vectors are updated with the centre vector as it is after its own step."""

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
    np.subtract.at(new_out, rows, lr * np.outer(errors, new_in[centre]))
    return losses.sum(), new_in, new_out
