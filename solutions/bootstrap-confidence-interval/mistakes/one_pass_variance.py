"""Your standard error loses its digits far from zero. Subtract the mean before you square."""

import numpy as np


def bootstrap(data, indices, statistic, confidence):
    reduce = np.mean if statistic == "mean" else np.median
    estimates = reduce(data[indices], axis=1)
    tail = (1 - confidence) / 2
    low, high = np.quantile(estimates, [tail, 1 - tail])
    return (
        low,
        high,
        np.sqrt(
            abs(np.sum(estimates**2) - len(estimates) * estimates.mean() ** 2)
            / (len(estimates) - 1)
        ),
    )
