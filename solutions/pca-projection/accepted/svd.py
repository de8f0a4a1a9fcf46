import numpy as np


def pca_project(X_train, X_new, k, whiten):
    mean = X_train.mean(axis=0)
    axes = np.linalg.svd(X_train - mean)[2][:k]
    axes = [axis if max(axis, key=abs) > 0 else -axis for axis in axes]
    scales = [np.std(X_train @ axis, ddof=1) if whiten else 1 for axis in axes]
    return axes, [
        [(row - mean) @ axis / scale for axis, scale in zip(axes, scales)] for row in X_new
    ]
