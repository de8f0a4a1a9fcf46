import numpy as np


def k_means(X, centroids, iterations):
    def label(centres):
        return np.argmax(2 * X @ centres.T - np.sum(centres**2, axis=1), axis=1)

    for _ in range(iterations):
        member = np.eye(len(centroids))[label(centroids)].T
        sizes = member.sum(axis=1, keepdims=True)
        centroids = np.where(sizes > 0, member @ X / np.maximum(sizes, 1), centroids)
    return centroids, label(centroids)
