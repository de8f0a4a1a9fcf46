"""A query with no relevant items counts as zero for you. It should be left out of the means."""

import numpy as np


def recall_and_mrr(scores, relevant, k):
    results = []
    for row, wanted in zip(scores, relevant):
        if wanted:
            top = np.argsort(-row, kind="stable")[:k]
            hits = [rank for rank, item in enumerate(top, 1) if item in wanted]
            results.append((len(hits) / len(wanted), 1 / hits[0] if hits else 0))
    return tuple(np.sum(results, axis=0) / len(scores)) if results else (0, 0)
