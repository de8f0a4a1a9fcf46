import numpy as np


def flash_attention(Q, K, V, tile, causal):
    output, lse = np.zeros((len(Q), V.shape[1])), np.full(len(Q), -np.inf)
    for start in range(0, min(len(Q), len(K)) if causal else len(K), tile):
        keys, first = np.arange(start, min(start + tile, len(K))), start if causal else 0
        scores = K[keys] @ (Q[first:].T * Q.shape[1] ** -0.5)
        if causal:
            scores[keys[:, None] > np.arange(first, len(Q))] = -np.inf
        top = scores.max(axis=0)
        weights = np.exp(scores - top)
        merged = np.logaddexp(lse[first:], top + np.log(weights.sum(axis=0)))
        output[first:] *= np.exp(lse[first:] - merged)[:, None]
        output[first:] += np.exp(top - merged)[:, None] * (weights.T @ V[keys])
        lse[first:] = merged
    return output, lse
