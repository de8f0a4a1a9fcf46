"""Your answers are right, and many points fit, but many features do not. Look for memory that
grows with the number of features, such as the differences of a whole block of queries. A matrix
product needs no such axis.
"""

import numpy as np

TOO_LARGE_ON = ["many features"]


def nearest(points, queries, k):
    found, n, columns = [], len(points), points.T.copy()
    for start in range(0, len(queries), 100):
        differences = queries[start : start + 100, :, None] - columns
        keys = np.einsum("qdp,qdp->qp", differences, differences) * n + np.arange(n)
        found.append(np.sort(np.partition(keys, k - 1)[:, :k]) % n)
    return np.concatenate(found)
