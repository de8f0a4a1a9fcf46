"""The second feature of each pair is computed from the first one after it has been rotated.
Both need the old values.
"""

import numpy as np


def apply_rope(x, positions, base, interleaved):
    size = x.shape[-1]
    half = size // 2
    angles = positions[:, None] / base ** (2 * np.arange(half) / size)
    first, second = (np.s_[::2], np.s_[1::2]) if interleaved else (np.s_[:half], np.s_[half:])
    turned = x.astype(float)
    a, b = turned[..., first], turned[..., second]
    turned[..., first] = a * np.cos(angles) - b * np.sin(angles)
    turned[..., second] = a * np.sin(angles) + b * np.cos(angles)
    return turned
