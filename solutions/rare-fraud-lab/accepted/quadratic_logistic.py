import numpy as np


def fraud_scores(X_train, y_train, X_test):
    X = np.vstack([X_train, X_test])
    X[:, 0] = np.log(X[:, 0])
    X = np.column_stack([np.ones(len(X)), (X - X.mean(axis=0)) / X.std(axis=0)])
    first, second = np.triu_indices(X.shape[1])
    train, test = np.split(X[:, first] * X[:, second], [len(X_train)])
    weights = np.zeros(train.shape[1])
    for _ in range(10):
        p = 0.5 + 0.5 * np.tanh(train @ weights / 2)
        hessian = (train.T * (p * (1 - p))) @ train + np.eye(len(weights))
        weights -= np.linalg.solve(hessian, train.T @ (p - y_train) + weights)
    return test @ weights
