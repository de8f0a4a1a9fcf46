import numpy as np


def covariance_matrix(X):
    sums = X.sum(axis=0)
    return (X.T @ X - np.outer(sums, sums) / len(X)) / (len(X) - 1)
