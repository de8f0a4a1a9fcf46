import numpy as np


def roc_auc(y_true, scores):
    positive = np.array(y_true) == 1
    if positive.all() or not positive.any():
        raise ValueError("only one class")
    called = np.array(scores) >= np.r_[np.inf, np.unique(scores)[::-1]][:, None]
    heights, places = called[:, positive].mean(axis=1), called[:, ~positive].mean(axis=1)
    return np.diff(places) @ (heights[1:] + heights[:-1]) / 2
