import numpy as np


def conv2d_backward(x, weight, grad_output, stride, padding):
    grad_x, grad_weight, grad_bias = x * 0.0, weight * 0.0, [0] * len(weight)
    for (n, f, i, j), upstream in np.ndenumerate(grad_output):
        grad_bias[f] += upstream
        for (c, a, b), tap in np.ndenumerate(weight[f]):
            row, column = i * stride + a - padding, j * stride + b - padding
            if 0 <= row < x.shape[2] and 0 <= column < x.shape[3]:
                grad_x[n, c, row, column] += upstream * tap
                grad_weight[f, c, a, b] += upstream * x[n, c, row, column]
    return grad_x, grad_weight, grad_bias
