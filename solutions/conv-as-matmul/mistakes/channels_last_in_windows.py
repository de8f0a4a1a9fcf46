"""With several channels, you pair pixels with the wrong weights. A window must be flattened in the
same order as a filter: channel, row, column.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


def conv_layer(images, filters, stride, padding):
    padded = np.pad(images, [(0, 0), (0, 0), (padding, padding), (padding, padding)])
    windows = sliding_window_view(padded, filters.shape[2:], axis=(2, 3))[:, :, ::stride, ::stride]
    windows = windows.transpose(0, 2, 3, 4, 5, 1)
    product = windows.reshape(-1, filters[0].size) @ filters.reshape(len(filters), -1).T
    return product.reshape(*windows.shape[:3], -1).transpose(0, 3, 1, 2)
