import numpy as np


def cosine_similarity(A, B):
    dots = (A[:, None, :] * B[None, :, :]).sum(-1)
    scale = np.outer(np.sqrt((A * A).sum(1)), np.sqrt((B * B).sum(1)))
    scale[scale == 0] = np.inf
    return dots / scale
