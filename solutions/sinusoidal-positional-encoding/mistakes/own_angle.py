"""Your cosines turn more slowly than the sines beside them. The two columns of a pair share one
angle.
"""

import numpy as np


def positional_encoding(positions, width, base):
    columns = np.arange(width)
    is_cosine = columns % 2
    angles = positions[:, None] / base ** (columns / width)
    return np.where(is_cosine, np.cos(angles), np.sin(angles))
