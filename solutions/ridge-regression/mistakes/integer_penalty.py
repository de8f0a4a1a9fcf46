"""With integer features, the fraction of `alpha` is lost. What type is the matrix that you add
it to?
"""

import numpy as np


def ridge_regression(X, y, alpha):
    design = np.column_stack([np.ones_like(X[:, 0]), X])
    gram = design.T @ design
    for j in range(1, len(gram)):
        gram[j, j] += alpha
    return np.linalg.solve(gram, design.T @ y)
