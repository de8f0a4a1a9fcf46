"""Your estimates are truncated when the data are integers. Check their dtype."""

import numpy as np


def bootstrap(data, indices, statistic, confidence):
    reduce = np.mean if statistic == "mean" else np.median
    estimates = reduce(data[indices], axis=1).astype(data.dtype)
    tail = (1 - confidence) / 2
    low, high = np.quantile(estimates, [tail, 1 - tail])
    return low, high, estimates.std(ddof=1)
