import math


def pegasos(X, y, lam, indices):
    signed = (X * y[:, None]).tolist()
    w = [0.0] * len(signed[0])
    for done, index in enumerate(indices):
        row = signed[index]
        active = math.fsum(a * b for a, b in zip(w, row)) < 1
        w = [a - (lam * a - active * b) / (lam * (done + 1)) for a, b in zip(w, row)]
        excess = lam * sum(a * a for a in w)
        if excess > 1:
            w = [a / math.sqrt(excess) for a in w]
    return w
