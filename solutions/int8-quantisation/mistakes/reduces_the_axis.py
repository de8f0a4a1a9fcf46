"""You take the maximum along `axis`. That is the axis to keep."""

import numpy as np


def quantise(weights, axis):
    others = tuple(np.delete(np.arange(weights.ndim), axis))
    largest = np.abs(weights).max(axis=axis, keepdims=True)
    scales = np.where(largest == 0, 1, largest / 127)
    codes = np.rint(weights / scales).astype(np.int8)
    return codes, scales.ravel(), codes * scales
