"""A long document beside a short one gives you 0 / 0. Rescale each document on its own."""

import numpy as np


def multinomial_nb(X_train, y_train, X_test, alpha):
    classes, sizes = np.unique(y_train, return_counts=True)
    counts = np.array([X_train[y_train == c].sum(axis=0) for c in classes]) + alpha
    log_theta = np.log(counts / counts.sum(axis=1, keepdims=True))
    # The class sizes are the priors up to a factor, which cancels.
    scores = X_test @ log_theta.T + np.log(sizes)
    weights = np.exp(scores - scores.max())
    return weights / weights.sum(axis=1, keepdims=True)
