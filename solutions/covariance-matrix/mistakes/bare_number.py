"""With one feature you return a bare number. The answer is always a matrix."""


def covariance_matrix(X):
    centred = X - X.mean(axis=0)
    return (centred.T @ centred / (len(X) - 1)).squeeze()
