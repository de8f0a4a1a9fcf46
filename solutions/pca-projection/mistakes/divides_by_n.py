"""Your whitened scores are too large, most of all for small training sets. Check the divisor of
the variance.
"""

import numpy as np


def pca_project(X_train, X_new, k, whiten):
    mean = X_train.mean(axis=0)
    centred = X_train - mean
    values, vectors = np.linalg.eigh(centred.T @ centred / len(X_train))
    variances, components = values[::-1][:k], vectors.T[::-1][:k]
    scores = (X_new - mean) @ components.T
    if whiten:
        scores /= np.sqrt(variances)
    return components, scores
