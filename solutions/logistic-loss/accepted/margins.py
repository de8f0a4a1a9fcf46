import math


def logistic_loss(logits, y):
    total = 0.0
    for z, label in zip(logits.tolist(), y.tolist()):
        margin = z if label == 1 else -z
        if margin > 0:
            total += math.log(1 + math.exp(-margin))
        else:
            total += math.log(1 + math.exp(margin)) - margin
    return total / len(y)
