"""An entry that is repeated along an axis of length 1 gets the gradient of its first copy only.
Sum over that axis.
"""


def unbroadcast(gradient, shape):
    gradient = gradient.sum(axis=tuple(range(gradient.ndim - len(shape))))
    return gradient[tuple(slice(length) for length in shape)]


def add(a, b):
    def to_a(g):
        return unbroadcast(g, a.data.shape)

    def to_b(g):
        return unbroadcast(g, b.data.shape)

    return Tensor(a.data + b.data, [(a, to_a), (b, to_b)])


def multiply(a, b):
    def to_a(g):
        return unbroadcast(g * b.data, a.data.shape)

    def to_b(g):
        return unbroadcast(g * a.data, b.data.shape)

    return Tensor(a.data * b.data, [(a, to_a), (b, to_b)])
