"""You go wrong just where the points are integers: your centroids take the points' type, and
lose their fractions.
"""

import numpy as np


def assign(X, centroids):
    return np.linalg.norm(X[:, None] - centroids, axis=2).argmin(axis=1)


def k_means(X, centroids, iterations):
    centroids = centroids.astype(X.dtype)
    for _ in range(iterations):
        labels = assign(X, centroids)
        for cluster in np.unique(labels):
            centroids[cluster] = X[labels == cluster].mean(axis=0)
    return centroids, assign(X, centroids)
