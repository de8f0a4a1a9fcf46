"""Your divergences are in bits. Use the natural logarithm."""

import numpy as np


def kl(p, q):
    p, q = p[p > 0], q[p > 0]
    with np.errstate(divide="ignore"):  # A zero in q gives infinity, as it should.
        return np.sum(p * np.log2(p / q))


def divergences(p, q):
    p, q = p / p.sum(), q / q.sum()
    mixture = (p + q) / 2
    return kl(p, q), (kl(p, mixture) + kl(q, mixture)) / 2
