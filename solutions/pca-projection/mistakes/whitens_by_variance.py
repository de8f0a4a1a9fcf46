"""You whiten by dividing by the variance. What must you divide by to get a variance of 1?"""

import numpy as np


def pca_project(X_train, X_new, k, whiten):
    mean = X_train.mean(axis=0)
    centred = X_train - mean
    values, vectors = np.linalg.eigh(centred.T @ centred / (len(X_train) - 1))
    variances, components = values[::-1][:k], vectors.T[::-1][:k]
    scores = (X_new - mean) @ components.T
    if whiten:
        scores /= variances
    return components, scores
