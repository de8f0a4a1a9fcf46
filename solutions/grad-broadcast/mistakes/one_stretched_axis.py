"""You sum over only the first axis of length 1. A shape may have several."""


def unbroadcast(gradient, shape):
    gradient = gradient.sum(axis=tuple(range(gradient.ndim - len(shape))))
    stretched = tuple(axis for axis, length in enumerate(shape) if length == 1)[:1]
    return gradient.sum(axis=stretched, keepdims=True)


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
