"""Only your first pair is right: the exponent of the base grows half as fast as it should."""

import numpy as np


def apply_rope(x, positions, base, interleaved):
    size = x.shape[-1]
    half = size // 2
    angles = positions[:, None] / base ** (np.arange(half) / size)
    first, second = (np.s_[::2], np.s_[1::2]) if interleaved else (np.s_[:half], np.s_[half:])
    a, b = x[..., first], x[..., second]
    turned = np.empty(x.shape)
    turned[..., first] = a * np.cos(angles) - b * np.sin(angles)
    turned[..., second] = a * np.sin(angles) + b * np.cos(angles)
    return turned
