import numpy as np


def r_squared(y_true, y_pred):
    if len(set(y_true)) == 1:
        return float(y_true == y_pred)
    return 1 - np.mean(np.subtract(y_true, y_pred) ** 2) / np.var(y_true)
