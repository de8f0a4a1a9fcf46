import numpy as np


def embed(tokens, mask, table, positions):
    rows = []
    for sentence, real in zip(tokens, mask, strict=True):
        x = table[sentence[real]] + positions[: real.sum()]
        scores = x @ x.T / x.shape[1] ** 0.5
        weights = np.exp(scores - np.logaddexp.reduce(scores, axis=1)[:, None])
        rows.append((x + weights @ x).mean(axis=0))
    return rows
