"""You refuse a kernel that is larger than the image, even when the padding makes room for it.
Which size should it be compared with?
"""

import numpy as np


def conv2d(image, kernel, stride, padding):
    padded = np.pad(image, padding)
    rows, columns = padded.shape
    height, width = kernel.shape
    if height > image.shape[0] or width > image.shape[1]:
        raise ValueError("The kernel is larger than the padded image.")
    tops = range(0, rows - height + 1, stride)
    lefts = range(0, columns - width + 1, stride)
    output = [[np.sum(padded[i : i + height, j : j + width] * kernel) for j in lefts] for i in tops]
    return np.array(output)
