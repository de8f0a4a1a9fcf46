"""You return 0.5 where there is no pair of a positive and a negative. The statement asks for
`None`.
"""

import numpy as np


def roc_auc(labels, scores):
    is_positive, scores = np.array(labels, dtype=bool), np.array(scores, dtype=float)
    positives, negatives = np.sort(scores[is_positive]), np.sort(scores[~is_positive])
    if not (positives.size and negatives.size):
        return 0.5
    below = np.searchsorted(negatives, positives, side="left")
    not_above = np.searchsorted(negatives, positives, side="right")
    return float((below + not_above).sum() / (2 * positives.size * negatives.size))
