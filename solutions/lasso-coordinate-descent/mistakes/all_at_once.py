"""You update every weight from the previous sweep's values. Each update should see those before
it.
"""

import numpy as np


def lasso(X, y, alpha, sweeps):
    weights, z = np.zeros(X.shape[1]), np.mean(X * X, axis=0)
    for _ in range(sweeps):
        rho = X.T @ (y - X @ weights) / len(y) + z * weights
        weights = np.sign(rho) * np.maximum(abs(rho) - alpha, 0) / np.where(z, z, 1)
    return weights
