import numpy as np


def softmax_update(maximum, total, block):
    highest = np.maximum(maximum, block.max(axis=1))
    shift = np.where(np.isfinite(highest), highest, 0)
    carried = total * np.exp(maximum - shift)
    return highest, carried + np.exp(block - shift[:, None]).sum(axis=1)
