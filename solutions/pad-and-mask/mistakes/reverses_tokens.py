"""With left padding, your tokens come out backwards. Move them without mirroring them."""

import numpy as np


def pad_and_mask(tokens, lengths, pad_id, side):
    mask = np.arange(lengths.max()) < lengths[:, None]
    padded = np.full(mask.shape, pad_id)
    padded[mask] = tokens
    if side == "left":
        return np.fliplr(padded), np.fliplr(mask)
    return padded, mask
