"""Your bounds are always estimates themselves. Interpolate between the two neighbours."""

import numpy as np


def bootstrap(data, indices, statistic, confidence):
    reduce = np.mean if statistic == "mean" else np.median
    estimates = reduce(data[indices], axis=1)
    tail = (1 - confidence) / 2
    low, high = np.quantile(estimates, [tail, 1 - tail], method="lower")
    return low, high, estimates.std(ddof=1)
