import numpy as np


def predict(X_train, y_train, X_test):
    # The lasso, by proximal gradient descent with a penalty that shrinks to its final size.
    centre = X_train.mean(axis=0)
    X, y = X_train - centre, y_train - y_train.mean()
    rate, weights = len(X) / np.linalg.eigvalsh(X @ X.T)[-1], np.zeros(X.shape[1])
    for penalty in np.geomspace(1.5, 0.12, 400):
        weights += rate * (y - X @ weights) @ X / len(X)
        weights = np.sign(weights) * np.maximum(np.abs(weights) - rate * penalty, 0)
    return (X_test - centre) @ weights + y_train.mean()
