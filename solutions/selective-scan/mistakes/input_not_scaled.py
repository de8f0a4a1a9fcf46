"""The token enters your state without being scaled by the step size."""

import numpy as np


def selective_scan(x, delta, A, B, C, state):
    h, y = np.zeros(A.shape) if state is None else state, []
    for t, step in enumerate(np.logaddexp(0, delta)):
        h = np.exp(step[:, None] * A) * h + np.outer(x[t], B[t])
        y.append(h @ C[t])
    return np.array(y), h
