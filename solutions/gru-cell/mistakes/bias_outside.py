"""The state's bias escapes your reset gate."""

import numpy as np


def sigmoid(u):
    return np.exp(-np.logaddexp(0, -u))


def gru_cell(x, h, W_x, W_h, b_x, b_h):
    a_r, a_z, a_n = np.hsplit(x @ W_x.T + b_x, 3)
    c_r, c_z, c_n = np.hsplit(h @ W_h.T + b_h, 3)
    r, z = sigmoid(a_r + c_r), sigmoid(a_z + c_z)
    n = np.tanh(a_n + r * c_n + (1 - r) * np.split(b_h, 3)[2])
    return (1 - z) * n + z * h
