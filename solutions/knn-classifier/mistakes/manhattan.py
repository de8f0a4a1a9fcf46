"""Your neighbours are the nearest by the sum of absolute differences. That is not the straight-
line distance.
"""

import numpy as np


def knn_predict(X_train, y_train, X_test, k):
    predictions = []
    for point in X_test:
        distances = np.sum(np.abs(X_train - point), axis=1)
        nearest = np.argsort(distances, kind="stable")[:k]
        labels, votes = np.unique(y_train[nearest], return_counts=True)
        predictions.append(int(labels[np.argmax(votes)]))
    return predictions
