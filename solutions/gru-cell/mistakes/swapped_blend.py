"""An open update gate gives you the proposal. It should keep the old state."""

import numpy as np


def sigmoid(u):
    return np.exp(-np.logaddexp(0, -u))


def gru_cell(x, h, W_x, W_h, b_x, b_h):
    a_r, a_z, a_n = np.hsplit(x @ W_x.T + b_x, 3)
    c_r, c_z, c_n = np.hsplit(h @ W_h.T + b_h, 3)
    r, z = sigmoid(a_r + c_r), sigmoid(a_z + c_z)
    n = np.tanh(a_n + r * c_n)
    return z * n + (1 - z) * h
