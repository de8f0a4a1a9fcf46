"""You miss a window that ends exactly at the edge of the padded image. Where is the last place
that one can start?
"""

import numpy as np


def conv2d(image, kernel, stride, padding):
    padded = np.pad(image, padding)
    rows, columns = padded.shape
    height, width = kernel.shape
    if height > rows or width > columns:
        raise ValueError("The kernel is larger than the padded image.")
    tops = range(0, rows - height, stride)
    lefts = range(0, columns - width, stride)
    output = [[np.sum(padded[i : i + height, j : j + width] * kernel) for j in lefts] for i in tops]
    return np.array(output)
