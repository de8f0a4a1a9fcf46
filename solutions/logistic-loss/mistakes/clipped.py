"""Your loss stops growing for a confident wrong answer, as it does when probabilities are
clipped or padded. Rewrite it in terms of the logit, so that it needs no guard.
"""

import numpy as np


def logistic_loss(logits, y):
    p = np.clip(1 / (1 + np.exp(-logits)), 1e-15, 1 - 1e-15)
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))
