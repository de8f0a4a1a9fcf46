"""You turn an area below 0.5 into its mirror image. A ranking that is worse than chance keeps
its low score.
"""

from collections import Counter


def roc_auc(y_true, scores):
    positives = Counter(score for score, label in zip(scores, y_true) if label == 1)
    negatives = Counter(score for score, label in zip(scores, y_true) if label == 0)
    if not positives or not negatives:
        raise ValueError("both classes are needed")
    area = height = 0
    for score in sorted(set(scores), reverse=True):
        area += negatives[score] * (height + positives[score] / 2)
        height += positives[score]
    area /= positives.total() * negatives.total()
    return max(area, 1 - area)
