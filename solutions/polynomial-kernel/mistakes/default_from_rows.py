"""Your default gamma comes from the number of points in X. It should come from the features."""


def polynomial_kernel(X, Y, degree, gamma, coef0):
    if gamma is None:
        gamma = 1 / len(X)
    return (gamma * (X @ Y.T) + coef0) ** degree
