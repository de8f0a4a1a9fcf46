"""It fails just where `X` and `Y` both hold integers. An update in place cannot turn them into
floats.
"""


def polynomial_kernel(X, Y, degree, gamma, coef0):
    if gamma is None:
        gamma = 1 / X.shape[1]
    products = X @ Y.T
    products *= gamma
    return (products + coef0) ** degree
