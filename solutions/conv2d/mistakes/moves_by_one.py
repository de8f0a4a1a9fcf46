"""Your output has the right shape, but its windows are one pixel apart whatever the stride.
Where does the window of each output entry start?
"""

import numpy as np


def conv2d(image, kernel, stride, padding):
    padded = np.pad(image, padding)
    rows, columns = padded.shape
    height, width = kernel.shape
    if height > rows or width > columns:
        raise ValueError("The kernel is larger than the padded image.")
    tops = range((rows - height) // stride + 1)
    lefts = range((columns - width) // stride + 1)
    output = [[np.sum(padded[i : i + height, j : j + width] * kernel) for j in lefts] for i in tops]
    return np.array(output)
