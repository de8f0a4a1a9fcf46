from fractions import Fraction

import numpy as np


def quantise(weights, axis):
    entries = {index: Fraction(value.item()) for index, value in np.ndenumerate(weights)}
    scales = [
        max(abs(value) for index, value in entries.items() if index[axis] == channel) / 127 or 1
        for channel in range(weights.shape[axis])
    ]
    codes, restored = np.zeros(weights.shape, int), np.zeros(weights.shape)
    for index, value in entries.items():
        codes[index] = code = round(value / scales[index[axis]])
        restored[index] = code * scales[index[axis]]
    return codes, [float(scale) for scale in scales], restored
