"""Your answers are right, and fast enough while the scores take few values, but too slow when they
all differ. After one sort, each distinct score should cost a few steps, and no pass over the
samples.
"""

import numpy as np

TOO_SLOW_ON = ["300,000 distinct scores"]


def roc_auc(labels, scores):
    labels, scores = np.array(labels), np.array(scores)
    positives, negatives = scores[labels == 1], scores[labels == 0]
    credit = sum(
        (positives == score).sum() * ((negatives < score).sum() + (negatives == score).sum() / 2)
        for score in np.unique(positives)
    )
    return credit / positives.size / negatives.size if positives.size and negatives.size else None
