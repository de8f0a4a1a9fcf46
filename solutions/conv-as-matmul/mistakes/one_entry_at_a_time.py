"""Your answers are right, but too slow on both large cases. Each call of NumPy costs
microseconds however little it does, so aim for a few calls that each cover many windows and all
the filters.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

TOO_SLOW_ON = ["many small images", "one large image"]


def conv_layer(images, filters, stride, padding):
    padded = np.pad(images, [(0, 0), (0, 0), (padding, padding), (padding, padding)])
    windows = sliding_window_view(padded, filters.shape[2:], axis=(2, 3))[:, :, ::stride, ::stride]
    out = np.zeros((len(images), len(filters), *windows.shape[2:4]))
    for n, f, i, j in np.ndindex(out.shape):
        out[n, f, i, j] = np.sum(windows[n, :, i, j] * filters[f])
    return out
