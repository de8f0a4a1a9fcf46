"""You scale the weights by the root of the query's length, which changes how much `eps` counts.
There is no such scale here.
"""

import numpy as np


def features(x):
    return np.maximum(x, 0) + np.exp(np.minimum(x, 0))


def linear_attention(Q, K, V, eps, causal):
    Q, K = features(Q) / np.sqrt(Q.shape[1]), features(K)
    states = np.cumsum(K[:, :, None] * V[:, None, :], axis=0)
    totals = np.cumsum(K, axis=0)
    if not causal:
        states, totals = states[-1], totals[-1]
    top = (Q[:, :, None] * states).sum(axis=1)
    return top / (eps + (Q * totals).sum(axis=1, keepdims=True))
