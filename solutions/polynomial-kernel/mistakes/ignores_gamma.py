"""Your answer does not depend on gamma. The dot product is scaled before anything is added."""


def polynomial_kernel(X, Y, degree, gamma, coef0):
    return (X @ Y.T + coef0) ** degree
