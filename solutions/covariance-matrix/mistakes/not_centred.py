"""You multiply the raw values. Adding a constant to a feature must not change its covariances."""


def covariance_matrix(X):
    return X.T @ X / (len(X) - 1)
