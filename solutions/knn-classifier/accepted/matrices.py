import numpy as np


def knn_predict(X_train, y_train, X_test, k):
    squares = (X_test**2).sum(axis=1)[:, None] - 2 * X_test @ X_train.T + (X_train**2).sum(axis=1)
    ranks = squares.argsort(axis=1, kind="stable").argsort(axis=1)
    classes = np.unique(y_train)
    votes = (ranks < k).astype(int) @ (y_train[:, None] == classes)
    return classes[votes.argmax(axis=1)]
