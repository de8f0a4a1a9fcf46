"""Flips every second component of the reference's, starting with the first."""

import numpy as np


def pca_project(X_train, X_new, k, whiten):
    centred = X_train - X_train.mean(axis=0)
    values, vectors = np.linalg.eigh(centred.T @ centred / (len(X_train) - 1))
    top = np.argsort(-values)[:k]
    basis = vectors[:, top] * -((-1) ** np.arange(k))
    scores = (X_new - X_train.mean(axis=0)) @ basis
    return basis.T, scores / np.sqrt(values[top]) if whiten else scores
