"""This is the squared hinge loss. Here a sample's cost grows in a straight line."""


def hinge_loss(y, scores):
    losses = [max(0, 1 - label * score) ** 2 for label, score in zip(y, scores)]
    return sum(losses) / len(losses)
