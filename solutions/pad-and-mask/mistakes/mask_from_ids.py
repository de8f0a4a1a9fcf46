"""Your mask hides real tokens that equal `pad_id`. Only the lengths say what is padding."""

import numpy as np


def pad_and_mask(tokens, lengths, pad_id, side):
    mask = np.arange(lengths.max()) < lengths[:, None]
    if side == "left":
        mask = np.fliplr(mask)
    padded = np.full(mask.shape, pad_id)
    padded[mask] = tokens
    return padded, padded != pad_id
