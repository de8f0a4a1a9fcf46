import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


def conv2d(image, kernel, stride, padding):
    # sliding_window_view raises ValueError when the window does not fit.
    windows = sliding_window_view(np.pad(image, padding), kernel.shape)
    return np.tensordot(windows[::stride, ::stride], kernel)
