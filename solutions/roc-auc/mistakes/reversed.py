"""You return 1 minus the area. Check which end of the scores stands for the positives, and
which rate is on which axis.
"""

from collections import Counter


def roc_auc(y_true, scores):
    positives = Counter(score for score, label in zip(scores, y_true) if label == 1)
    negatives = Counter(score for score, label in zip(scores, y_true) if label == 0)
    if not positives or not negatives:
        raise ValueError("both classes are needed")
    area = height = 0
    for score in sorted(set(scores)):
        area += negatives[score] * (height + positives[score] / 2)
        height += positives[score]
    return area / (positives.total() * negatives.total())
