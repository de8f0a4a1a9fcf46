import numpy as np


def k_fold_split(n, k):
    if k < 2 or n < k:
        raise ValueError(f"cannot make {k} folds of {n} samples")
    # Dealing the samples out in turn gives each fold its size. Sorting makes it a block.
    folds = np.sort(np.arange(n) % k)
    return [[np.flatnonzero(folds != f), np.flatnonzero(folds == f)] for f in range(k)]
