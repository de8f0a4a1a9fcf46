"""You return plain sums of products, which grow with the number of samples. A last step is
missing.
"""


def covariance_matrix(X):
    centred = X - X.mean(axis=0)
    return centred.T @ centred
