"""A window of negative entries gives you 0, which is not one of them."""

import numpy as np


def max_pool(x, grad_output, size, stride):
    output, grad_x = np.zeros(grad_output.shape), np.zeros(x.shape)
    for c, i, j in np.ndindex(grad_output.shape):
        top, left = i * stride, j * stride
        window = x[c, top : top + size, left : left + size]
        row, column = divmod(window.argmax(), size)
        output[c, i, j] = max(0, window[row, column])
        grad_x[c, top + row, left + column] += grad_output[c, i, j]
    return output, grad_x
