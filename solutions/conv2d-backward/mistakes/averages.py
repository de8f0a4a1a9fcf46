"""You average the parameters' gradients over the batch. Every image adds its whole share."""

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
    grad_x = grad_padded[:, :, padding : padding + height, padding : padding + width]
    return grad_x, grad_weight / len(x), grad_output.sum(axis=(0, 2, 3)) / len(x)
