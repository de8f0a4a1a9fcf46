"""Your numbers are right but in the wrong places, as if the filters' axis were last and then
reshaped into second place. `reshape` does not move an axis.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


def conv_layer(images, filters, stride, padding):
    padded = np.pad(images, [(0, 0), (0, 0), (padding, padding), (padding, padding)])
    windows = sliding_window_view(padded, filters.shape[2:], axis=(2, 3))[:, :, ::stride, ::stride]
    windows = windows.transpose(0, 2, 3, 1, 4, 5)
    product = windows.reshape(-1, filters[0].size) @ filters.reshape(len(filters), -1).T
    return product.reshape(len(images), -1, *windows.shape[1:3])
