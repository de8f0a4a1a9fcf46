"""You treat all classes as equally common. Each score needs its prior."""

import numpy as np


def multinomial_nb(X_train, y_train, X_test, alpha):
    classes, sizes = np.unique(y_train, return_counts=True)
    counts = np.array([X_train[y_train == c].sum(axis=0) for c in classes]) + alpha
    log_theta = np.log(counts / counts.sum(axis=1, keepdims=True))
    scores = X_test @ log_theta.T
    weights = np.exp(scores - scores.max(axis=1, keepdims=True))
    return weights / weights.sum(axis=1, keepdims=True)
