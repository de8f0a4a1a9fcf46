"""Your rotation is right at small positions, and drifts at large ones. The frequencies are rounded
to float32, and the position multiplies their error."""

import numpy as np


def apply_rope(x, positions, base, interleaved):
    size = x.shape[-1]
    half = size // 2
    frequencies = (1 / base ** (2 * np.arange(half) / size)).astype(np.float32)
    angles = positions[:, None].astype(float) * frequencies
    first, second = (np.s_[::2], np.s_[1::2]) if interleaved else (np.s_[:half], np.s_[half:])
    a, b = x[..., first], x[..., second]
    turned = np.empty(x.shape)
    turned[..., first] = a * np.cos(angles) - b * np.sin(angles)
    turned[..., second] = a * np.sin(angles) + b * np.cos(angles)
    return turned
