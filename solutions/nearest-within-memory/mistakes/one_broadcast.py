"""Your answers are right, but you run out of memory both with many features and with many points.
Count the numbers in your largest array. Each query's neighbours depend on its own distances alone,
so how many queries must you handle at once?
"""

import numpy as np

TOO_LARGE_ON = ["many features", "many points and queries"]


def nearest(points, queries, k):
    return np.linalg.norm(queries[:, None] - points, axis=2).argsort(kind="stable")[:, :k]
