"""You turn each score into its sign first. The loss needs the size of the score as well."""

import numpy as np


def hinge_loss(y, scores):
    losses = [max(0, 1 - label * score) for label, score in zip(y, np.sign(scores))]
    return sum(losses) / len(losses)
