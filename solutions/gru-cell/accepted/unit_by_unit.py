import math

import numpy as np


def gru_cell(x, h, W_x, W_h, b_x, b_h):
    size, result = h.shape[1], np.empty(h.shape)
    for (i, j), old in np.ndenumerate(h):
        a = W_x[j::size] @ x[i] + b_x[j::size]
        c = W_h[j::size] @ h[i] + b_h[j::size]
        reset, update, _ = (1 + np.tanh((a + c) / 2)) / 2
        proposal = math.tanh(a[2] + reset * c[2])
        result[i, j] = proposal + update * (old - proposal)
    return result
