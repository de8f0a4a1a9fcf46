"""On tiny coordinates, your answer is that of a single round. A tolerance, as in `allclose`, takes
every small move for none: stop early only when a round moves nothing at all."""

import numpy as np


def assign(X, centroids):
    return np.linalg.norm(X[:, None] - centroids, axis=2).argmin(axis=1)


def k_means(X, centroids, iterations):
    centroids = centroids.astype(float)
    for _ in range(iterations):
        labels, before = assign(X, centroids), centroids.copy()
        for cluster in np.unique(labels):
            centroids[cluster] = X[labels == cluster].mean(axis=0)
        if np.allclose(before, centroids):
            break
    return centroids, assign(X, centroids)
