"""With fewer samples than features, you return too few shares. The missing components explain
nothing, but are still listed.
"""

import numpy as np


def explained_variance_ratio(X):
    if not np.ptp(X, axis=0).any():
        raise ValueError("All the rows are equal.")
    centred = X - X.mean(axis=0)
    variances = np.linalg.svd(centred, compute_uv=False) ** 2
    return variances / variances.sum()
