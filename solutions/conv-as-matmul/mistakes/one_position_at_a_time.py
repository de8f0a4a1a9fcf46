"""Your answers are right, and many small images are fast enough, but a large one is not.
It has far more positions, so let one call of NumPy cover all the positions.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

TOO_SLOW_ON = ["one large image"]


def conv_layer(images, filters, stride, padding):
    padded = np.pad(images, [(0, 0), (0, 0), (padding, padding), (padding, padding)])
    windows = sliding_window_view(padded, filters.shape[2:], axis=(2, 3))[:, :, ::stride, ::stride]
    out = np.zeros((len(images), len(filters), *windows.shape[2:4]))
    flat = windows.transpose(2, 3, 0, 1, 4, 5).reshape(*out.shape[2:], len(images), -1)
    for f, i, j in np.ndindex(out.shape[1:]):
        out[:, f, i, j] = flat[i, j] @ filters[f].ravel()
    return out
