import numpy as np


def precision_recall_f1(y_true, y_pred):
    labels, codes = np.unique(y_true + y_pred, return_inverse=True)
    counts = np.zeros((len(labels), len(labels)))
    np.add.at(counts, (codes[: len(y_true)], codes[len(y_true) :]), 1)
    hits, predicted, actual = counts.diagonal(), counts.sum(axis=0), counts.sum(axis=1)
    return {
        "f1": np.mean(2 * hits / (predicted + actual)),
        "recall": np.mean(hits / np.maximum(actual, 1)),
        "precision": np.mean(hits / np.maximum(predicted, 1)),
    }
