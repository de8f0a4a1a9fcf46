"""Your totals lose their fractions when `total` holds integers. Do not write into it."""

import numpy as np


def softmax_update(maximum, total, block):
    highest = np.maximum(maximum, block.max(axis=1))
    shift = np.where(np.isfinite(highest), highest, 0)
    carried = total * np.exp(maximum - shift)
    total[:] = carried + np.exp(block - shift[:, None]).sum(axis=1)
    return highest, total
