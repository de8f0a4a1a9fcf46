import numpy as np


def relu(a):
    return multiply(a, Tensor(a.data > 0))


def cross_entropy(logits, labels):
    z = logits.data
    totals = np.logaddexp.reduce(z, axis=1)
    rows = np.arange(len(z))

    def pull(g):
        share = np.exp(z - totals[:, None])
        share[rows, labels] -= 1
        return share * g[:, None]

    return average(Tensor(totals - z[rows, labels], [(logits, pull)]))
