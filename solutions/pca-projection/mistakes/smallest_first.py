"""You keep the directions of least variance. Check the order in which the eigenvalues arrive."""

import numpy as np


def pca_project(X_train, X_new, k, whiten):
    mean = X_train.mean(axis=0)
    centred = X_train - mean
    values, vectors = np.linalg.eigh(centred.T @ centred / (len(X_train) - 1))
    variances, components = values[:k], vectors.T[:k]
    scores = (X_new - mean) @ components.T
    if whiten:
        scores /= np.sqrt(np.maximum(variances, 1e-9))
    return components, scores
