import math

import numpy as np


def phi(row):
    return [x + 1 if x > 0 else math.exp(x) for x in row]


def linear_attention(Q, K, V, eps, causal):
    # A column of ones beside the values makes the last entry of each product the sum of weights.
    padded = np.column_stack([V, np.ones(len(V))])
    queries, keys = (np.array([phi(row) for row in part.tolist()]) for part in (Q, K))
    state, rows = 0 if causal else keys.T @ padded, []
    for query, key, value in zip(queries, keys, padded):
        if causal:
            state = state + key[:, None] * value
        *top, bottom = (query @ state).tolist()
        rows.append([entry / (eps + bottom) for entry in top])
    return rows
