"""Your scores are a linear fit to the columns, but fraud lies on opposite sides of the honest
payments. The boundary has to curve.
"""

import numpy as np


def fraud_scores(X_train, y_train, X_test):
    train, test = (np.column_stack([np.ones(len(X)), X]) for X in (X_train, X_test))
    return test @ np.linalg.lstsq(train, y_train, rcond=None)[0]
