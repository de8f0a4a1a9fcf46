"""You take the classes to be every integer from 0 to the largest label. Labels may be negative
or have gaps.
"""

from statistics import fmean


def ratio(numerator, denominator):
    return numerator / denominator if denominator else 0.0


def precision_recall_f1(y_true, y_pred):
    precisions, recalls, f1s = [], [], []
    for label in range(max(y_true + y_pred) + 1):
        hits = sum(true == predicted == label for true, predicted in zip(y_true, y_pred))
        precision = ratio(hits, y_pred.count(label))
        recall = ratio(hits, y_true.count(label))
        precisions.append(precision)
        recalls.append(recall)
        f1s.append(ratio(2 * precision * recall, precision + recall))
    return {"precision": fmean(precisions), "recall": fmean(recalls), "f1": fmean(f1s)}
