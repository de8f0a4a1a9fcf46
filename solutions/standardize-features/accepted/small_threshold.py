import numpy as np


def standardize(X):
    centred = X - X.sum(axis=0) / len(X)
    spread = np.linalg.norm(centred, axis=0) / len(X) ** 0.5
    spread[spread <= 1e-12 * np.abs(X).max(axis=0)] = np.inf
    return centred / spread
