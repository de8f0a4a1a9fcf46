from math import comb


def polynomial_kernel(X, Y, degree, gamma, coef0):
    def kernel(x, y):
        dot = sum(a * b for a, b in zip(x, y))
        scaled = dot / len(x) if gamma is None else dot * gamma
        return sum(comb(degree, k) * scaled**k * coef0 ** (degree - k) for k in range(degree + 1))

    return [[kernel(x, y) for y in Y.tolist()] for x in X.tolist()]
