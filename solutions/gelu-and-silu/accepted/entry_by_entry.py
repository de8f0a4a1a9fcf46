import math

import numpy as np


def sigmoid(z):
    return math.exp(min(z, 0)) / (1 + math.exp(-abs(z)))


def activations(x):
    gates = (
        lambda v: math.erfc(-v * 0.5**0.5) / 2,
        lambda v: sigmoid((8 / math.pi) ** 0.5 * v * (1 + 0.044715 * v * v)),
        sigmoid,
    )
    return [np.reshape([v * gate(v) for v in x.ravel().tolist()], x.shape) for gate in gates]
