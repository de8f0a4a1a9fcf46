import numpy as np


def cross_validate(X, y, patients, folds, keep):
    errors = []
    for fold in range(folds):
        held = patients % folds == fold
        seen, mean = X[~held], y[~held].mean()
        A, B = ((rows - seen.mean(0)) / seen.std(0) for rows in (seen, X[held]))
        kept = np.argsort(-abs(A.T @ (y[~held] - mean)))[:keep]
        stacked = np.vstack([A[:, kept], np.eye(keep)])
        w = np.linalg.lstsq(stacked, np.r_[y[~held] - mean, np.zeros(keep)], rcond=None)[0]
        errors.append(np.square(B[:, kept] @ w + mean - y[held]).mean())
    return errors
