import numpy as np


def explained_variance_ratio(X):
    if len({tuple(row) for row in X.tolist()}) == 1:
        raise ValueError("no variance")
    n, d = X.shape
    singular = np.linalg.svd(X - X.mean(axis=0), compute_uv=False)
    total = X.var(axis=0).sum()
    return [value**2 / n / total for value in singular] + [0.0] * (d - len(singular))
