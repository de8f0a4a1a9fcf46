"""You stop after one round. If you compare old centroids with new ones, are they really two
separate arrays?
"""

import numpy as np


def assign(X, centroids):
    return np.linalg.norm(X[:, None] - centroids, axis=2).argmin(axis=1)


def k_means(X, centroids, iterations):
    centroids = centroids.astype(float)
    for _ in range(iterations):
        old = centroids
        labels = assign(X, centroids)
        for cluster in np.unique(labels):
            centroids[cluster] = X[labels == cluster].mean(axis=0)
        if np.allclose(old, centroids):
            break
    return centroids, assign(X, centroids)
