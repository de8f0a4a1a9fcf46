import numpy as np


def masked_mean(states, mask):
    shares = mask / mask.sum(-1).clip(1e-9)[:, None]
    clean = states.astype(float)
    clean[mask == 0] = 0
    return np.einsum("bt,btd->bd", shares, clean)
