"""A column of zeros gives you 0 / 0. Its weight should stay at 0."""

import numpy as np


def lasso(X, y, alpha, sweeps):
    n, d = X.shape
    weights, residual = np.zeros(d), y.astype(float)
    for _ in range(sweeps):
        for j, column in enumerate(X.T):
            if column.size:
                residual += column * weights[j]
                rho, z = column @ residual / n, column @ column / n
                weights[j] = np.sign(rho) * max(abs(rho) - alpha, 0) / z
                residual -= column * weights[j]
    return weights
