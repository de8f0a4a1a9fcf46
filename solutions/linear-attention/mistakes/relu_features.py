"""Your feature map treats all negative entries alike. It should fall smoothly towards zero."""

import numpy as np


def features(x):
    return np.maximum(x, 0) + 1


def linear_attention(Q, K, V, eps, causal):
    Q, K = features(Q), features(K)
    states = np.cumsum(K[:, :, None] * V[:, None, :], axis=0)
    totals = np.cumsum(K, axis=0)
    if not causal:
        states, totals = states[-1], totals[-1]
    top = (Q[:, :, None] * states).sum(axis=1)
    return top / (eps + (Q * totals).sum(axis=1, keepdims=True))
