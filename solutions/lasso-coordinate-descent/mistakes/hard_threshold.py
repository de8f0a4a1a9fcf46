"""You zero the weak weights, but leave the others unshrunk. The penalty pulls on all of them."""

import numpy as np


def lasso(X, y, alpha, sweeps):
    n, d = X.shape
    weights, residual = np.zeros(d), y.astype(float)
    for _ in range(sweeps):
        for j, column in enumerate(X.T):
            if column.any():
                residual += column * weights[j]
                rho, z = column @ residual / n, column @ column / n
                weights[j] = rho / z if abs(rho) > alpha + 1e-12 else 0
                residual -= column * weights[j]
    return weights
