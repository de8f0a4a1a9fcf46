import math


def softplus(z):
    return max(z, 0) + math.log1p(math.exp(-abs(z)))


def focal_loss(logits, labels, alpha, gamma):
    total = 0
    for z, label in zip(logits.ravel().tolist(), labels.flat):
        if label == 1:
            total += alpha * math.exp(-gamma * softplus(z)) * softplus(-z)
        else:
            total += (1 - alpha) * math.exp(-gamma * softplus(-z)) * softplus(z)
    return total / logits.size
