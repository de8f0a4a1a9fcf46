import math

import numpy as np


def unbroadcast(gradient, shape):
    origins = np.broadcast_to(np.arange(math.prod(shape)).reshape(shape), np.shape(gradient))
    return np.bincount(origins.ravel(), np.ravel(gradient)).reshape(shape)


def link(operand, slope):
    return operand, lambda g: unbroadcast(g * slope, operand.data.shape)


def add(a, b):
    return Tensor(np.add(a.data, b.data), [link(a, 1), link(b, 1)])


def multiply(a, b):
    return Tensor(np.multiply(a.data, b.data), [link(a, b.data), link(b, a.data)])
