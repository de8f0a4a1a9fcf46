"""You assign points by the sum of absolute differences. That is not the straight-line distance."""

import numpy as np


def assign(X, centroids):
    return np.abs(X[:, None] - centroids).sum(axis=2).argmin(axis=1)


def k_means(X, centroids, iterations):
    centroids = centroids.astype(float)
    for _ in range(iterations):
        labels = assign(X, centroids)
        for cluster in np.unique(labels):
            centroids[cluster] = X[labels == cluster].mean(axis=0)
    return centroids, assign(X, centroids)
