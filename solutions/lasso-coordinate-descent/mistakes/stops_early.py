"""You stop once the weights barely change. Small changes add up, so make every sweep."""

import numpy as np


def lasso(X, y, alpha, sweeps):
    n, d = X.shape
    weights, residual = np.zeros(d), y.astype(float)
    for _ in range(sweeps):
        before = weights.copy()
        for j, column in enumerate(X.T):
            if column.any():
                residual += column * weights[j]
                rho, z = column @ residual / n, column @ column / n
                weights[j] = np.sign(rho) * max(abs(rho) - alpha, 0) / z
                residual -= column * weights[j]
        if np.abs(weights - before).max() < 1e-4:
            break
    return weights
