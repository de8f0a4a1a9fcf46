"""Your matrix is transposed. Each of its rows should belong to a row of X."""


def polynomial_kernel(X, Y, degree, gamma, coef0):
    if gamma is None:
        gamma = 1 / X.shape[1]
    return (gamma * (Y @ X.T) + coef0) ** degree
