"""You treat a gamma of 0 as missing. Only None asks for the default."""


def polynomial_kernel(X, Y, degree, gamma, coef0):
    if not gamma:
        gamma = 1 / X.shape[1]
    return (gamma * (X @ Y.T) + coef0) ** degree
