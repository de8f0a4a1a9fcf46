"""For tied items, you take the gain of their mean grade. Take the mean of their gains."""

import numpy as np


def dcg(gains, k):
    return sum(gain / np.log2(i + 1) for i, gain in enumerate(gains[:k], 1))


def ndcg(scores, relevance, k):
    values = []
    for row, gains in zip(scores, 2.0**relevance - 1):
        shared = [
            2 ** np.log2(gains[row == score] + 1).mean() - 1 for score in sorted(row, reverse=True)
        ]
        ideal = dcg(sorted(gains, reverse=True), k)
        values.append(dcg(shared, k) / ideal if ideal else 0)
    return float(np.mean(values))
