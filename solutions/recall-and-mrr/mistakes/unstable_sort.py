"""Your sort does not keep equal scores in the order of their indices."""

import numpy as np


def recall_and_mrr(scores, relevant, k):
    results = []
    for row, wanted in zip(scores, relevant):
        if wanted:
            top = np.argsort(-row)[:k]
            hits = [rank for rank, item in enumerate(top, 1) if item in wanted]
            results.append((len(hits) / len(wanted), 1 / hits[0] if hits else 0))
    return tuple(np.mean(results, axis=0)) if results else (0, 0)
