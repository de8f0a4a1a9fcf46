import math

TAPE = []


def record(data, operands, pull):
    result = Value(data)
    TAPE.append((result, operands, pull))
    return result


def binary(forward, pull):
    def method(a, b):
        a, b = (v if isinstance(v, Value) else Value(v) for v in (a, b))
        return record(forward(a.data, b.data), (a, b), lambda g: pull(g, a.data, b.data))

    return method, lambda a, b: method(b, a)


def unary(forward, slope):
    return lambda a: record(forward(a.data), (a,), lambda g: [g * slope(a.data)])


class Value:
    def __init__(self, data):
        self.data, self.grad = float(data), 0.0

    __add__, __radd__ = binary(lambda a, b: a + b, lambda g, a, b: (g, g))
    __sub__, __rsub__ = binary(lambda a, b: a - b, lambda g, a, b: (g, -g))
    __mul__, __rmul__ = binary(lambda a, b: a * b, lambda g, a, b: (g * b, g * a))
    __truediv__, __rtruediv__ = binary(lambda a, b: a / b, lambda g, a, b: (g / b, -g * a / b / b))
    __neg__ = unary(lambda a: -a, lambda a: -1)
    exp = unary(math.exp, math.exp)
    tanh = unary(math.tanh, lambda a: (1 - math.tanh(a)) * (1 + math.tanh(a)))
    relu = unary(lambda a: (a + abs(a)) / 2, lambda a: 0 if a <= 0 else 1)

    def __pow__(self, n):
        return unary(lambda a: a**n, lambda a: n * a ** (n - 1))(self)

    def backward(self):
        self.grad = 1.0
        while TAPE:
            result, operands, pull = TAPE.pop()
            for operand, share in zip(operands, pull(result.grad)):
                operand.grad += share
