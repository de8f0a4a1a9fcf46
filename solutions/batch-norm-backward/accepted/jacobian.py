import numpy as np


def batch_norm_backward(x, gamma, upstream, eps):
    n = len(x)
    centring = np.eye(n) - 1 / n
    dx, dgamma = [], []
    for column, scale, g in zip(x.T, gamma, upstream.T):
        c = centring @ (column - column[0])
        r = (c @ c / n + eps) ** -0.5
        dx.append(scale * g @ (r * centring - r**3 * np.outer(c, c) / n))
        dgamma.append(r * g @ c)
    return np.transpose(dx), dgamma, np.ones(n) @ upstream
