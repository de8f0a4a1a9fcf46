"""Each centroid that you move gets the same value in every coordinate. Which axis should the
mean run along?
"""

import numpy as np


def assign(X, centroids):
    return np.linalg.norm(X[:, None] - centroids, axis=2).argmin(axis=1)


def k_means(X, centroids, iterations):
    centroids = centroids.astype(float)
    for _ in range(iterations):
        labels = assign(X, centroids)
        for cluster in np.unique(labels):
            centroids[cluster] = X[labels == cluster].mean()
    return centroids, assign(X, centroids)
