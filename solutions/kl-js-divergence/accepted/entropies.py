import math


def cross_entropy(p, q):
    return math.fsum(-a * math.log(b) if b else math.inf for a, b in zip(p, q) if a)


def divergences(p, q):
    p, q = ([w / math.fsum(weights) for w in weights.tolist()] for weights in (p, q))
    m = [(a + b) / 2 for a, b in zip(p, q)]
    own, other = cross_entropy(p, p), cross_entropy(q, q)
    return cross_entropy(p, q) - own, cross_entropy(m, m) - (own + other) / 2
