"""Plain least squares fits the 80 rows exactly, by giving a little weight to every feature.
Nearly all the weights should be 0.
"""

import numpy as np


def predict(X_train, y_train, X_test):
    centre = X_train.mean(axis=0)
    weights = np.linalg.pinv(X_train - centre, 1e-10) @ (y_train - y_train.mean())
    return (X_test - centre) @ weights + y_train.mean()
