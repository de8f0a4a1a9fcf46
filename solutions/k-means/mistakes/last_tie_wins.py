"""A point that is equally near to two centroids goes to the later one. Read the rule for ties
again.
"""

import numpy as np


def assign(X, centroids):
    distances = np.linalg.norm(X[:, None] - centroids, axis=2)
    return [np.flatnonzero(row <= row.min())[-1] for row in distances]


def k_means(X, centroids, iterations):
    centroids = centroids.astype(float)
    for _ in range(iterations):
        labels = np.array(assign(X, centroids))
        for cluster in np.unique(labels):
            centroids[cluster] = X[labels == cluster].mean(axis=0)
    return centroids, assign(X, centroids)
