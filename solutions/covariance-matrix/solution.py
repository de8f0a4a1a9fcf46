def covariance_matrix(X):
    centred = X - X.mean(axis=0)
    return centred.T @ centred / (len(X) - 1)
