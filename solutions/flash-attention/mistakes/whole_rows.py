"""Your values are right, but you exponentiate the scores of all the keys in one go. Take `tile`
keys at a time, and keep a running maximum and running sums for each query."""

import numpy as np


def flash_attention(Q, K, V, tile, causal):
    output, lse = np.zeros((len(Q), V.shape[1])), np.zeros(len(Q))
    for i, query in enumerate(Q):
        end = i + 1 if causal else len(K)
        scores = K[:end] @ query / np.sqrt(len(query))
        weights = np.exp(scores - scores.max())
        output[i] = weights @ V[:end] / weights.sum()
        lse[i] = scores.max() + np.log(weights.sum())
    return output, lse
