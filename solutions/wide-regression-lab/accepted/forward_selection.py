import numpy as np


def predict(X_train, y_train, X_test):
    train, test = (np.column_stack([np.ones(len(X)), X]) for X in (X_train, X_test))
    chosen, residuals = [0], y_train - y_train.mean()
    for _ in range(10):
        chosen.append(np.argmax(np.abs(residuals @ train) / np.linalg.norm(train, axis=0)))
        weights = np.linalg.lstsq(train[:, chosen], y_train, rcond=None)[0]
        residuals = y_train - train[:, chosen] @ weights
    return test[:, chosen] @ weights
