"""Only your first pair is right: the exponent of the base grows half as fast as it should."""

import numpy as np


def positional_encoding(positions, width, base):
    columns = np.arange(width)
    is_cosine = columns % 2
    angles = positions[:, None] / base ** ((columns // 2) / width)
    return np.where(is_cosine, np.cos(angles), np.sin(angles))
