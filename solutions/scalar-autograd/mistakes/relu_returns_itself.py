"""For a positive number, your relu returns the same Value, so the two share one gradient."""

import math


class Value:
    def __init__(self, data, slopes=()):
        self.data, self.grad, self.slopes = data, 0, slopes

    def __add__(self, other):
        other = wrap(other)
        return Value(self.data + other.data, [(self, 1), (other, 1)])

    def __mul__(self, other):
        other = wrap(other)
        return Value(self.data * other.data, [(self, other.data), (other, self.data)])

    __radd__, __rmul__ = __add__, __mul__

    def __pow__(self, n):
        return Value(self.data**n, [(self, n * self.data ** (n - 1))])

    def __neg__(self):
        return self * -1

    def __sub__(self, other):
        return self + -other

    def __rsub__(self, other):
        return -self + other

    def __truediv__(self, other):
        return self * other**-1

    def __rtruediv__(self, other):
        return self**-1 * other

    def exp(self):
        result = math.exp(self.data)
        return Value(result, [(self, result)])

    def tanh(self):
        result = math.tanh(self.data)
        return Value(result, [(self, 1 - result**2)])

    def relu(self):
        return self if self.data > 0 else Value(0)

    def backward(self):
        self.grad = 1
        for value in reversed(operands_first(self)):
            for operand, slope in value.slopes:
                operand.grad += slope * value.grad


def wrap(number):
    return number if isinstance(number, Value) else Value(number)


def operands_first(output):
    order, seen, stack = [], set(), [(output, iter(output.slopes))]
    while stack:
        value, remaining = stack.pop()
        for operand, _ in remaining:
            if operand not in seen:
                seen.add(operand)
                stack += [(value, remaining), (operand, iter(operand.slopes))]
                break
        else:
            order.append(value)
    return order
