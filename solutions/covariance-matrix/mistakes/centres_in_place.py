"""It fails just where `X` holds integers. An update in place cannot turn them into floats."""


def covariance_matrix(X):
    centred = X.copy()
    centred -= X.mean(axis=0)
    return centred.T @ centred / (len(X) - 1)
