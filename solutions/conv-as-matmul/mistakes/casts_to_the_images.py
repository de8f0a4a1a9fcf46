"""You lose the fractions when the images hold integers. The result must not take its dtype from
them alone.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


def conv_layer(images, filters, stride, padding):
    padded = np.pad(images, [(0, 0), (0, 0), (padding, padding), (padding, padding)])
    windows = sliding_window_view(padded, filters.shape[2:], axis=(2, 3))[:, :, ::stride, ::stride]
    windows = windows.transpose(0, 2, 3, 1, 4, 5)
    product = windows.reshape(-1, filters[0].size) @ filters.reshape(len(filters), -1).T
    return product.astype(images.dtype).reshape(*windows.shape[:3], -1).transpose(0, 3, 1, 2)
