"""Your answers are right, and many features fit, but many points and queries do not. One number
for each pair is 148 MB there. Keep only each query's best `k` as you go, and remember that a slice
keeps its whole array alive.
"""

import numpy as np

TOO_LARGE_ON = ["many points and queries"]


def nearest(points, queries, k):
    distances = (points**2).sum(axis=1) - 2 * queries @ points.T
    return np.argsort(distances, kind="stable")[:, :k]
