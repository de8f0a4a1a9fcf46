"""You put all the sines before all the cosines. They should alternate."""

import numpy as np


def positional_encoding(positions, width, base):
    columns = np.arange(width)
    is_cosine = columns % 2
    angles = positions[:, None] / base ** ((columns - is_cosine) / width)
    return np.hstack([np.sin(angles[:, ::2]), np.cos(angles[:, 1::2])])
