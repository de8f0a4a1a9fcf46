"""A tied vote does not always go to the smallest label. A set keeps no order that you can rely
on.
"""

import numpy as np


def knn_predict(X_train, y_train, X_test, k):
    predictions = []
    for point in X_test:
        distances = np.sum((X_train - point) ** 2, axis=1)
        nearest = np.argsort(distances, kind="stable")[:k]
        votes = y_train[nearest].tolist()
        predictions.append(max(set(votes), key=votes.count))
    return predictions
