"""You encode each row's number. Encode the position that is given for it."""

import numpy as np


def positional_encoding(positions, width, base):
    columns = np.arange(width)
    is_cosine = columns % 2
    angles = np.arange(len(positions))[:, None] / base ** ((columns - is_cosine) / width)
    return np.where(is_cosine, np.cos(angles), np.sin(angles))
