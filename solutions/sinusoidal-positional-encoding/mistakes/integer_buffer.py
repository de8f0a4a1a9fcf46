"""Your values lose their fractions when the positions are integers. Check the type of the
result.
"""

import numpy as np


def positional_encoding(positions, width, base):
    columns = np.arange(width)
    is_cosine = columns % 2
    angles = positions[:, None] / base ** ((columns - is_cosine) / width)
    return np.where(is_cosine, np.cos(angles), np.sin(angles)).astype(positions.dtype)
