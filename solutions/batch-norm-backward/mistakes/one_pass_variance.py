"""Your variance loses its digits when a column is far from zero. Centre it before you square it."""

import numpy as np


def batch_norm_backward(x, gamma, upstream, eps):
    spread = np.sqrt(np.mean(np.square(x, dtype=float), axis=0) - x.mean(axis=0) ** 2 + eps)
    z = (x - x.mean(axis=0)) / spread
    g = upstream * gamma
    dx = (g - g.mean(axis=0) - z * (g * z).mean(axis=0)) / spread
    return dx, (upstream * z).sum(axis=0), upstream.sum(axis=0)
