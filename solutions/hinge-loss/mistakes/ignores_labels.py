"""You treat every sample as if its label were +1. For the other class, a low score is good."""


def hinge_loss(y, scores):
    losses = [max(0, 1 - score) for score in scores]
    return sum(losses) / len(losses)
