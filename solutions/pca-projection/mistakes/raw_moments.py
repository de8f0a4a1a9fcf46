"""You are right near the origin, and wrong far from it. Products of large numbers lose a small
spread, so centre before you multiply.
"""

import numpy as np


def pca_project(X_train, X_new, k, whiten):
    mean = X_train.mean(axis=0)
    scatter = X_train.T @ X_train - len(X_train) * np.outer(mean, mean)
    values, vectors = np.linalg.eigh(scatter / (len(X_train) - 1))
    variances, components = values[::-1][:k], vectors.T[::-1][:k]
    scores = (X_new - mean) @ components.T
    if whiten:
        scores /= np.sqrt(variances)
    return components, scores
