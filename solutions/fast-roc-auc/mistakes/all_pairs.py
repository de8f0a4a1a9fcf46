"""Your answers are right, but too slow on both large cases, whether the scores tie or not. There
is time to sort the scores once, and none to visit each pair. What does a position in sorted order
tell you?
"""

TOO_SLOW_ON = ["300,000 scores with few distinct values", "300,000 distinct scores"]


def roc_auc(labels, scores):
    positives = [score for label, score in zip(labels, scores) if label]
    negatives = [score for label, score in zip(labels, scores) if not label]
    credit = sum((p > n) + (p >= n) for p in positives for n in negatives) / 2
    return credit / len(positives) / len(negatives) if positives and negatives else None
