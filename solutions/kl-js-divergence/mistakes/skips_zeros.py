"""You skip outcomes that only the second distribution rules out. They make KL infinite."""

import numpy as np


def kl(p, q):
    both = (p > 0) & (q > 0)
    p, q = p[both], q[both]
    with np.errstate(divide="ignore"):
        return np.sum(p * np.log(p / q))


def divergences(p, q):
    p, q = p / p.sum(), q / q.sum()
    mixture = (p + q) / 2
    return kl(p, q), (kl(p, mixture) + kl(q, mixture)) / 2
