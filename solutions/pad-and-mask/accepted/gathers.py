import numpy as np


def pad_and_mask(tokens, lengths, pad_id, side):
    ends = np.cumsum(lengths).reshape(-1, 1)
    starts = ends - lengths.reshape(-1, 1)
    width = max(lengths)
    source = (starts if side == "right" else ends - width) + np.arange(width)
    mask = (source >= starts) & (source < ends)
    return np.where(mask, tokens.take(source, mode="clip"), pad_id), mask
