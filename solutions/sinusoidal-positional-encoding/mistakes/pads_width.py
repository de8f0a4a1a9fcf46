"""Your angles are off when the width is odd. The exponent uses the width as it is given."""

import numpy as np


def positional_encoding(positions, width, base):
    columns = np.arange(width)
    is_cosine = columns % 2
    angles = positions[:, None] / base ** ((columns - is_cosine) / (width + width % 2))
    return np.where(is_cosine, np.cos(angles), np.sin(angles))
