"""Your answers are right, and many small images are fast enough, but a few large ones are not.
Those have far more positions in each image, so let one call of NumPy cover all the positions.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

TOO_SLOW_ON = ["a few large images"]


def conv_layer(images, filters, stride, padding):
    padded = np.pad(images, [(0, 0), (0, 0), (padding, padding), (padding, padding)])
    windows = sliding_window_view(padded, filters.shape[2:], axis=(2, 3))[:, :, ::stride, ::stride]
    out = np.zeros((len(images), len(filters), *windows.shape[2:4]))
    for f, i, j in np.ndindex(out.shape[1:]):
        out[:, f, i, j] = np.tensordot(windows[:, :, i, j], filters[f], axes=3)
    return out
