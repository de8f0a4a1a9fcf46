import numpy as np


def predict(X_train, y_train, X_test):
    # Each weight has a Gaussian prior, whose variance is learnt from the evidence.
    centre = X_train.mean(axis=0)
    X, y = X_train - centre, y_train - y_train.mean()
    variances = np.full(X.shape[1], 0.02)
    for _ in range(20):
        solved = np.linalg.inv((X * variances) @ X.T + np.eye(len(X))) @ X
        variances *= np.abs(y @ solved) / np.sqrt((X * solved).sum(axis=0))
    weights = variances * (np.linalg.solve((X * variances) @ X.T + np.eye(len(X)), y) @ X)
    return (X_test - centre) @ weights + y_train.mean()
