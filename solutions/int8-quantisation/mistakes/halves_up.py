"""You round a half upwards. It should go to the even integer."""

import numpy as np


def quantise(weights, axis):
    others = tuple(np.delete(np.arange(weights.ndim), axis))
    largest = np.abs(weights).max(axis=others, keepdims=True)
    scales = np.where(largest == 0, 1, largest / 127)
    codes = np.floor(weights / scales + 0.5).astype(np.int8)
    return codes, scales.ravel(), codes * scales
