"""Where only 0 or only 1 occurs, you average over a class that is not there. Only labels that
occur are classes.
"""

from statistics import fmean


def ratio(numerator, denominator):
    return numerator / denominator if denominator else 0.0


def precision_recall_f1(y_true, y_pred):
    precisions, recalls, f1s = [], [], []
    labels = set(y_true) | set(y_pred)
    for label in {0, 1} if labels <= {0, 1} else labels:
        hits = sum(true == predicted == label for true, predicted in zip(y_true, y_pred))
        precision = ratio(hits, y_pred.count(label))
        recall = ratio(hits, y_true.count(label))
        precisions.append(precision)
        recalls.append(recall)
        f1s.append(ratio(2 * precision * recall, precision + recall))
    return {"precision": fmean(precisions), "recall": fmean(recalls), "f1": fmean(f1s)}
