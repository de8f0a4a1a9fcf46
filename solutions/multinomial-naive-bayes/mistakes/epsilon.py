"""Your rarest words are too probable. After smoothing, the logarithm needs no epsilon."""

import numpy as np


def multinomial_nb(X_train, y_train, X_test, alpha):
    classes, sizes = np.unique(y_train, return_counts=True)
    counts = np.array([X_train[y_train == c].sum(axis=0) for c in classes]) + alpha
    log_theta = np.log(counts / counts.sum(axis=1, keepdims=True) + 1e-9)
    # The class sizes are the priors up to a factor, which cancels.
    scores = X_test @ log_theta.T + np.log(sizes)
    weights = np.exp(scores - scores.max(axis=1, keepdims=True))
    return weights / weights.sum(axis=1, keepdims=True)
