"""Your gamma scales coef0 as well. It should scale only the dot product."""


def polynomial_kernel(X, Y, degree, gamma, coef0):
    if gamma is None:
        gamma = 1 / X.shape[1]
    return (gamma * (X @ Y.T + coef0)) ** degree
