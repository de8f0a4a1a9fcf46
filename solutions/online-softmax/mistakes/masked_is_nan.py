"""A row with no finite score yet gives you NaN. What is minus infinity minus itself?"""

import numpy as np


def softmax_update(maximum, total, block):
    highest = np.maximum(maximum, block.max(axis=1))
    shift = highest
    carried = total * np.exp(maximum - shift)
    return highest, carried + np.exp(block - shift[:, None]).sum(axis=1)
