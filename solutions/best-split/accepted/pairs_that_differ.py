import numpy as np


def best_split(X, y, min_leaf):
    differ = (y[:, None] != y).astype(float)
    candidates = []
    for feature in range(X.shape[1]):
        values = np.unique(X[:, feature])
        for threshold in values[:-1] + np.diff(values) / 2:
            sides = [X[:, feature] < threshold, X[:, feature] > threshold]
            if all(side.sum() >= min_leaf for side in sides):
                impurity = sum(side.mean() * differ[side][:, side].mean() for side in sides)
                candidates.append([feature, threshold, impurity])
    lowest = min((candidate[2] for candidate in candidates), default=0)
    return next((candidate for candidate in candidates if candidate[2] - lowest <= 1e-9), None)
