import numpy as np


def bptt(x, targets, h0, W_x, W_h, b):
    weights, size = np.vstack([W_x, W_h, b]), len(b)
    # How the state moves with each weight, and with the first state.
    by_weight, by_start = np.zeros((*weights.shape, size)), np.eye(size)
    h, grad_weights, grad_start = h0, 0, 0
    for step, target in zip(x, targets):
        joined = np.concatenate([step, h, [1]])
        h = np.tanh(joined @ weights)
        by_weight = (by_weight @ W_h + joined[:, None, None] * np.eye(size)) * (1 - h * h)
        by_start = by_start @ W_h * (1 - h * h)
        grad_weights = grad_weights + by_weight @ (h - target)
        grad_start = grad_start + by_start @ (h - target)
    return grad_weights[: len(W_x)], grad_weights[len(W_x) : -1], grad_weights[-1], grad_start
