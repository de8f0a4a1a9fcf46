"""Your ideal DCG sums over all the positions. It stops at k too."""

import numpy as np


def dcg(gains, k):
    return sum(gain / np.log2(i + 1) for i, gain in enumerate(gains[:k], 1))


def ndcg(scores, relevance, k):
    values = []
    for row, gains in zip(scores, 2.0**relevance - 1):
        shared = [gains[row == score].mean() for score in sorted(row, reverse=True)]
        ideal = dcg(sorted(gains, reverse=True), len(row))
        values.append(dcg(shared, k) / ideal if ideal else 0)
    return float(np.mean(values))
