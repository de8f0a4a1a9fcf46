"""Your mask is true at the padding. It should be true at the real tokens."""

import numpy as np


def pad_and_mask(tokens, lengths, pad_id, side):
    mask = np.arange(lengths.max()) < lengths[:, None]
    if side == "left":
        mask = np.fliplr(mask)
    padded = np.full(mask.shape, pad_id)
    padded[mask] = tokens
    return padded, ~mask
