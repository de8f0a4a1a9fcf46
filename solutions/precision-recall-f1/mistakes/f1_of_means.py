"""Your F1 comes from the averaged precision and recall. F1 is not linear, so it matters whether
you average before or after.
"""

from statistics import fmean


def ratio(numerator, denominator):
    return numerator / denominator if denominator else 0.0


def precision_recall_f1(y_true, y_pred):
    precisions, recalls = [], []
    for label in set(y_true) | set(y_pred):
        hits = sum(true == predicted == label for true, predicted in zip(y_true, y_pred))
        precision = ratio(hits, y_pred.count(label))
        recall = ratio(hits, y_true.count(label))
        precisions.append(precision)
        recalls.append(recall)
    precision, recall = fmean(precisions), fmean(recalls)
    f1 = ratio(2 * precision * recall, precision + recall)
    return {"precision": precision, "recall": recall, "f1": f1}
