"""You compute the population covariance. Check the divisor of the sample covariance."""


def covariance_matrix(X):
    centred = X - X.mean(axis=0)
    return centred.T @ centred / len(X)
