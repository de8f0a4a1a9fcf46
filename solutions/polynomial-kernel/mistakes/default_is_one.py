"""When gamma is None you use 1. The default depends on the shape of the data."""


def polynomial_kernel(X, Y, degree, gamma, coef0):
    if gamma is None:
        gamma = 1.0
    return (gamma * (X @ Y.T) + coef0) ** degree
