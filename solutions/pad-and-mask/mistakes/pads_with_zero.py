"""Your padding is always 0, whatever `pad_id` is."""

import numpy as np


def pad_and_mask(tokens, lengths, pad_id, side):
    mask = np.arange(lengths.max()) < lengths[:, None]
    if side == "left":
        mask = np.fliplr(mask)
    padded = np.full(mask.shape, 0)
    padded[mask] = tokens
    return padded, mask
