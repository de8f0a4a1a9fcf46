"""Your values are right, but you need too much memory on a long sequence. Change the order of the
products: sum over the keys and values first, and bring in the queries last."""

import numpy as np


def features(x):
    return np.maximum(x, 0) + np.exp(np.minimum(x, 0))


def linear_attention(Q, K, V, eps, causal):
    Q, K = features(Q), features(K)
    weights = np.tril(Q @ K.T) if causal else Q @ K.T
    return weights @ V / (eps + weights.sum(axis=1, keepdims=True))
