from fractions import Fraction

import numpy as np


def best_threshold(x, y, min_leaf):
    values, group = np.unique(x, return_inverse=True)
    n, total, y = len(x), sum(y), np.array(y)
    sizes, sums = np.bincount(group).cumsum(), np.bincount(group, y).cumsum().astype(np.int64)
    cuts = np.flatnonzero((sizes >= min_leaf) & (n - sizes >= min_leaf))
    if not cuts.size:
        return None
    # The fall in the squared error is gap ** 2 / (weight * n). Floats only make the short list.
    gaps, weights = (n * sums - sizes * total)[cuts], (sizes * (n - sizes))[cuts]
    rough = gaps.astype(float) ** 2 / weights
    close = np.flatnonzero(rough >= rough.max() * (1 - 1e-9))
    gains = {cuts[at]: Fraction(int(gaps[at]) ** 2, int(weights[at])) for at in close}
    best = max(gains, key=gains.get)
    return values[best : best + 2].mean(), float(n * int(y @ y) - total**2 - gains[best]) / n**2
