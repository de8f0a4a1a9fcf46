"""You keep the four features that correlate most with the response, and not all of them are
useful. What is left to explain once the best one is in the model?
"""

import numpy as np


def predict(X_train, y_train, X_test):
    strength = abs((y_train - y_train.mean()) @ X_train) / X_train.std(axis=0)
    kept = strength.argsort()[-4:]
    train, test = (np.column_stack([X[:, kept], np.ones(len(X))]) for X in (X_train, X_test))
    return test @ np.linalg.lstsq(train, y_train, rcond=None)[0]
