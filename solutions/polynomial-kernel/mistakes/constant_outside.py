"""You add coef0 after taking the power. Look at what the brackets enclose."""


def polynomial_kernel(X, Y, degree, gamma, coef0):
    if gamma is None:
        gamma = 1 / X.shape[1]
    return (gamma * (X @ Y.T)) ** degree + coef0
