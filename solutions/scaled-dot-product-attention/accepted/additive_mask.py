import numpy as np


def attention(Q, K, V, causal=False):
    scores = np.einsum("id,jd->ij", Q / Q.shape[1] ** 0.5, K)
    scores -= 1e9 * causal * np.triu(np.ones(scores.shape), 1)
    weights = np.exp(scores - np.logaddexp.reduce(scores, axis=1)[:, None])
    return np.einsum("ij,jv->iv", weights, V), weights
