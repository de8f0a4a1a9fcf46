"""You clip at zero after averaging, so easy samples cancel wrong ones. Look at what the max
encloses.
"""


def hinge_loss(y, scores):
    losses = [1 - label * score for label, score in zip(y, scores)]
    return max(0, sum(losses) / len(losses))
