import numpy as np


def bm25(documents, query, k1, b):
    counts = np.array([[sum(w == q for w in words) for q in query] for words in documents], float)
    lengths = np.array([[len(words)] for words in documents])
    relative = lengths / (lengths.mean() or 1)
    below = counts + k1 + k1 * b * (relative - 1)
    saturated = np.divide(counts, below, out=np.zeros_like(counts), where=counts > 0)
    return (k1 + 1) * saturated @ np.log((len(documents) + 1) / ((counts > 0).sum(0) + 0.5))
