"""Your padding is only below the image and to its right. It goes on all four sides."""

import numpy as np


def conv2d(image, kernel, stride, padding):
    padded = np.pad(image, (0, padding))
    rows, columns = padded.shape
    height, width = kernel.shape
    if height > rows or width > columns:
        raise ValueError("The kernel is larger than the padded image.")
    tops = range(0, rows - height + 1, stride)
    lefts = range(0, columns - width + 1, stride)
    output = [[np.sum(padded[i : i + height, j : j + width] * kernel) for j in lefts] for i in tops]
    return np.array(output)
