"""You lose each centroid that has no points. All k must come back, each in its place."""

import numpy as np


def assign(X, centroids):
    return np.linalg.norm(X[:, None] - centroids, axis=2).argmin(axis=1)


def k_means(X, centroids, iterations):
    centroids = centroids.astype(float)
    for _ in range(iterations):
        labels = assign(X, centroids)
        centroids = np.array([X[labels == cluster].mean(axis=0) for cluster in np.unique(labels)])
    return centroids, assign(X, centroids)
