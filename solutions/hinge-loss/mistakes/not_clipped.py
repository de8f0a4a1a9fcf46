"""Samples beyond the margin lower your loss. What is the least that one sample can cost?"""


def hinge_loss(y, scores):
    losses = [1 - label * score for label, score in zip(y, scores)]
    return sum(losses) / len(losses)
