"""A tie between a positive and a negative earns full credit in your area. The curve crosses
such a group along a slope, not a step.
"""

from collections import Counter


def roc_auc(y_true, scores):
    positives = Counter(score for score, label in zip(scores, y_true) if label == 1)
    negatives = Counter(score for score, label in zip(scores, y_true) if label == 0)
    if not positives or not negatives:
        raise ValueError("both classes are needed")
    area = height = 0
    for score in sorted(set(scores), reverse=True):
        area += negatives[score] * (height + positives[score])
        height += positives[score]
    return area / (positives.total() * negatives.total())
