"""Your loss stops growing for a confident wrong answer, as it does when probabilities are
clipped or padded. Rewrite it in terms of the logit, so that it needs no guard.
"""

import numpy as np


def logistic_loss(logits, y):
    p = 1 / (1 + np.exp(-logits))
    return -np.mean(y * np.log(p + 1e-12) + (1 - y) * np.log(1 - p + 1e-12))
