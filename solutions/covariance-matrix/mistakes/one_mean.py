"""You subtract one mean from the whole matrix. Each feature has its own."""


def covariance_matrix(X):
    centred = X - X.mean()
    return centred.T @ centred / (len(X) - 1)
