"""You treat each row as a feature. Here a row is a sample, and the answer compares columns."""


def covariance_matrix(X):
    X = X.T
    centred = X - X.mean(axis=0)
    return centred.T @ centred / (len(X) - 1)
