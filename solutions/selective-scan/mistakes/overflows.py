"""Your softplus overflows for a large `delta`."""

import numpy as np


def selective_scan(x, delta, A, B, C, state):
    h, y = np.zeros(A.shape) if state is None else state, []
    for t, step in enumerate(np.log1p(np.exp(delta))):
        h = np.exp(step[:, None] * A) * h + np.outer(step * x[t], B[t])
        y.append(h @ C[t])
    return np.array(y), h
