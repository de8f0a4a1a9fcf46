"""Your averages give large classes more weight. In a macro average, every class counts the same."""

from statistics import fmean


def ratio(numerator, denominator):
    return numerator / denominator if denominator else 0.0


def precision_recall_f1(y_true, y_pred):
    precisions, recalls, f1s = [], [], []
    labels = sorted(set(y_true) | set(y_pred))
    sizes = [y_true.count(label) for label in labels]
    for label in labels:
        hits = sum(true == predicted == label for true, predicted in zip(y_true, y_pred))
        precision = ratio(hits, y_pred.count(label))
        recall = ratio(hits, y_true.count(label))
        precisions.append(precision)
        recalls.append(recall)
        f1s.append(ratio(2 * precision * recall, precision + recall))
    return {
        "precision": fmean(precisions, sizes),
        "recall": fmean(recalls, sizes),
        "f1": fmean(f1s, sizes),
    }
