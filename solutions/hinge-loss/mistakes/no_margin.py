"""Your loss is zero as soon as a score has the right sign. The hinge asks for a margin too."""


def hinge_loss(y, scores):
    losses = [max(0, -label * score) for label, score in zip(y, scores)]
    return sum(losses) / len(losses)
