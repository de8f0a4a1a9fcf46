"""Your interval is too narrow. The two tails share what the confidence leaves out."""

import numpy as np


def bootstrap(data, indices, statistic, confidence):
    reduce = np.mean if statistic == "mean" else np.median
    estimates = reduce(data[indices], axis=1)
    tail = 1 - confidence
    low, high = np.quantile(estimates, [tail, 1 - tail])
    return low, high, estimates.std(ddof=1)
