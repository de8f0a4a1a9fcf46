"""Your means are pulled towards the origin. Divide by each total with no epsilon."""

import numpy as np


def log_density(X, mean, covariance):
    centred = X - mean
    distances = np.sum(centred * np.linalg.solve(covariance, centred.T).T, axis=1)
    return -(len(mean) * np.log(2 * np.pi) + np.log(np.linalg.det(covariance)) + distances) / 2


def em_step(X, weights, means, covariances, reg):
    n, d = X.shape
    joint = np.log(weights) + np.column_stack(
        [log_density(X, *pair) for pair in zip(means, covariances)]
    )
    log_likelihoods = np.logaddexp.reduce(joint, axis=1)
    shares = np.exp(joint - log_likelihoods[:, None])
    totals = shares.sum(axis=0) + 1e-10
    new_means = shares.T @ X / totals[:, None]
    new_covariances = np.empty(covariances.shape)
    for j, total in enumerate(totals):
        centred = X - new_means[j]
        new_covariances[j] = (shares[:, j] * centred.T) @ centred / total + reg * np.eye(d)
    return totals / n, new_means, new_covariances, log_likelihoods.mean()
