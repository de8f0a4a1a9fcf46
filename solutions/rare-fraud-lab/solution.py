import numpy as np


def fraud_scores(X_train, y_train, X_test):
    train, test = (np.column_stack([np.log(X[:, 0]), X[:, 1:]]) for X in (X_train, X_test))

    def log_density(rows):
        centred, covariance = test - rows.mean(axis=0), np.cov(rows.T)
        return -0.5 * np.sum(centred @ np.linalg.inv(covariance) * centred, axis=1)

    return log_density(train[y_train == 1]) - log_density(train[y_train == 0])
