"""When causal, you divide by the weights of all positions, the later ones included."""

import numpy as np


def features(x):
    return np.maximum(x, 0) + np.exp(np.minimum(x, 0))


def linear_attention(Q, K, V, eps, causal):
    Q, K = features(Q), features(K)
    states = np.cumsum(K[:, :, None] * V[:, None, :], axis=0)
    totals = K.sum(axis=0, keepdims=True)
    if not causal:
        states, totals = states[-1], totals[-1]
    top = (Q[:, :, None] * states).sum(axis=1)
    return top / (eps + (Q * totals).sum(axis=1, keepdims=True))
