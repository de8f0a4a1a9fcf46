"""Your input gradient is empty when there is no padding. Look at how you cut the border off."""

import numpy as np


def conv2d_backward(x, weight, grad_output, stride, padding):
    padded = np.pad(x, [(0, 0), (0, 0), (padding, padding), (padding, padding)])
    grad_padded, grad_weight = np.zeros(padded.shape), np.zeros(weight.shape)
    _, _, rows, columns = weight.shape
    for i, j in np.ndindex(grad_output.shape[2:]):
        top, left = i * stride, j * stride
        window = np.s_[:, :, top : top + rows, left : left + columns]
        upstream = grad_output[:, :, i, j]
        grad_weight += np.einsum("nf,ncab->fcab", upstream, padded[window])
        grad_padded[window] += np.einsum("nf,fcab->ncab", upstream, weight)
    _, _, height, width = x.shape
    grad_x = grad_padded[:, :, padding:-padding, padding:-padding]
    return grad_x, grad_weight, grad_output.sum(axis=(0, 2, 3))
