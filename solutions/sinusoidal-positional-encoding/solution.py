import numpy as np


def positional_encoding(positions, width, base):
    columns = np.arange(width)
    is_cosine = columns % 2
    angles = positions[:, None] / base ** ((columns - is_cosine) / width)
    return np.where(is_cosine, np.cos(angles), np.sin(angles))
