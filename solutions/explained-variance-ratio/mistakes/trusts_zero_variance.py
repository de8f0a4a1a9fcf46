"""Equal rows of fractions get past your check, because their computed variance is tiny and not
exactly 0. Can you tell that rows are equal without arithmetic?
"""

import numpy as np


def explained_variance_ratio(X):
    if X.var(axis=0).sum() == 0:
        raise ValueError("All the rows are equal.")
    centred = X - X.mean(axis=0)
    variances = np.linalg.eigvalsh(centred.T @ centred)[::-1]
    return variances / variances.sum()
