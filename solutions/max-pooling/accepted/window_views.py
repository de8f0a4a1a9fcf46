import numpy as np


def max_pool(x, grad_output, size, stride):
    def windows(array):
        views = np.lib.stride_tricks.sliding_window_view(array, (size, size), axis=(1, 2))
        return views[:, ::stride, ::stride]

    output = windows(x).max(axis=(3, 4))
    places = windows(np.arange(x.size).reshape(x.shape))
    kept = np.where(windows(x) == output[..., None, None], places, x.size).min(axis=(3, 4))
    return output, np.bincount(kept.ravel(), grad_output.ravel(), x.size).reshape(x.shape)
