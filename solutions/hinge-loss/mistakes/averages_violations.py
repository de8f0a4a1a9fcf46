"""You average over only the samples that cost something. The others count too."""


def hinge_loss(y, scores):
    losses = [max(0, 1 - label * score) for label, score in zip(y, scores)]
    losses = [loss for loss in losses if loss > 0]
    return sum(losses) / len(losses) if losses else 0.0
