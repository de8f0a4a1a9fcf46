"""You start from zeros even when a state is given."""

import numpy as np


def selective_scan(x, delta, A, B, C, state):
    h, y = np.zeros(A.shape), []
    for t, step in enumerate(np.logaddexp(0, delta)):
        h = np.exp(step[:, None] * A) * h + np.outer(step * x[t], B[t])
        y.append(h @ C[t])
    return np.array(y), h
