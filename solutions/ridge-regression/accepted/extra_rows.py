import numpy as np


def ridge_regression(X, y, alpha):
    features = X.shape[1]
    rows = [[1, *row] for row in X] + [[0, *row] for row in alpha**0.5 * np.eye(features)]
    return np.linalg.lstsq(np.array(rows), np.r_[y, np.zeros(features)], rcond=None)[0]
