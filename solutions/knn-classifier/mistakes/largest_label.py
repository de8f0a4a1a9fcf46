"""When the vote is tied, your largest label wins. Read the rule for tied votes again."""

import numpy as np


def knn_predict(X_train, y_train, X_test, k):
    predictions = []
    for point in X_test:
        distances = np.sum((X_train - point) ** 2, axis=1)
        nearest = np.argsort(distances, kind="stable")[:k]
        labels, votes = np.unique(y_train[nearest], return_counts=True)
        predictions.append(int(max(zip(votes, labels))[1]))
    return predictions
