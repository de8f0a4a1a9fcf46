import numpy as np


def roc_auc(labels, scores):
    positives = sum(labels)
    if positives in (0, len(labels)):
        return None
    _, group, sizes = np.unique(scores, return_inverse=True, return_counts=True)
    mean_rank = np.cumsum(sizes) - (sizes - 1) / 2
    wins = mean_rank[group] @ np.array(labels) - positives * (positives + 1) / 2
    return wins / positives / (len(labels) - positives)
