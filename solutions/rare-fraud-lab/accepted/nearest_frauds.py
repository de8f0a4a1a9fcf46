import numpy as np


def fraud_scores(X_train, y_train, X_test):
    X = np.vstack([X_train, X_test])
    X[:, 0] = np.log(X[:, 0])
    train, test = np.split((X - X.mean(axis=0)) / X.std(axis=0), [len(X_train)])

    def distance_to_fifth(rows):
        squares = (test**2).sum(axis=1)[:, None] - 2 * test @ rows.T + (rows**2).sum(axis=1)
        return np.partition(squares, 4, axis=1)[:, 4]

    return distance_to_fifth(train[y_train == 0][:500]) / distance_to_fifth(train[y_train == 1])
