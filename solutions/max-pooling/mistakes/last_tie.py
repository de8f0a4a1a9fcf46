"""You keep the last of a window's tied entries. Keep the first."""

import numpy as np


def max_pool(x, grad_output, size, stride):
    output, grad_x = np.zeros(grad_output.shape), np.zeros(x.shape)
    for c, i, j in np.ndindex(grad_output.shape):
        top, left = i * stride, j * stride
        window = x[c, top : top + size, left : left + size]
        row, column = divmod(window.size - 1 - window.ravel()[::-1].argmax(), size)
        output[c, i, j] = window[row, column]
        grad_x[c, top + row, left + column] += grad_output[c, i, j]
    return output, grad_x
