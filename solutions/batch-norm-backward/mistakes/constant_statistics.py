"""Your dx treats the mean and the variance as constants. Both change when an input does."""

import numpy as np


def batch_norm_backward(x, gamma, upstream, eps):
    spread = np.sqrt(x.var(axis=0) + eps)
    z = (x - x.mean(axis=0)) / spread
    g = upstream * gamma
    dx = g / spread
    return dx, (upstream * z).sum(axis=0), upstream.sum(axis=0)
