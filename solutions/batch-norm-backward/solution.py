import numpy as np


def batch_norm_backward(x, gamma, upstream, eps):
    spread = np.sqrt(x.var(axis=0) + eps)
    z = (x - x.mean(axis=0)) / spread
    g = upstream * gamma
    dx = (g - g.mean(axis=0) - z * (g * z).mean(axis=0)) / spread
    return dx, (upstream * z).sum(axis=0), upstream.sum(axis=0)
