"""You pad on the right even when `side` asks for the left."""

import numpy as np


def pad_and_mask(tokens, lengths, pad_id, side):
    mask = np.arange(lengths.max()) < lengths[:, None]
    padded = np.full(mask.shape, pad_id)
    padded[mask] = tokens
    return padded, mask
