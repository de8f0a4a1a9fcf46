"""You return only 0 or 1, so most payments tie. Return the scores, and not the decisions."""

import numpy as np


def fraud_scores(X_train, y_train, X_test):
    train, test = (np.column_stack([np.log(X[:, 0]), X[:, 1:]]) for X in (X_train, X_test))

    def log_joint(rows):
        centred, covariance = test - rows.mean(axis=0), np.cov(rows.T)
        distances = np.sum(centred @ np.linalg.inv(covariance) * centred, axis=1)
        return np.log(len(rows)) - 0.5 * (distances + np.linalg.slogdet(covariance)[1])

    return (log_joint(train[y_train == 1]) > log_joint(train[y_train == 0])).astype(int)
