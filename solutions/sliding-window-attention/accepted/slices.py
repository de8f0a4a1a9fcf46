import numpy as np


def sliding_window_attention(Q, K, V, window, causal):
    rows = []
    for i, query in enumerate(Q):
        near = slice(max(0, i - window + 1), i + (1 if causal else window))
        scores = K[near] @ query * len(query) ** -0.5
        rows.append(np.exp(scores - np.logaddexp.reduce(scores)) @ V[near])
    return rows
