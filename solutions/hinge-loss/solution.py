def hinge_loss(y, scores):
    losses = [max(0, 1 - label * score) for label, score in zip(y, scores)]
    return sum(losses) / len(losses)
