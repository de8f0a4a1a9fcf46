"""Each output reads the state from before its own token."""

import numpy as np


def selective_scan(x, delta, A, B, C, state):
    h, y = np.zeros(A.shape) if state is None else state, []
    for t, step in enumerate(np.logaddexp(0, delta)):
        y.append(h @ C[t])
        h = np.exp(step[:, None] * A) * h + np.outer(step * x[t], B[t])
    return np.array(y), h
