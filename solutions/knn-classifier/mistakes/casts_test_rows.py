"""You go wrong just where the training rows are integers and the test rows are not. Do the test
rows keep their fractions?
"""

import numpy as np


def knn_predict(X_train, y_train, X_test, k):
    predictions = []
    for point in X_test.astype(X_train.dtype):
        distances = np.sum((X_train - point) ** 2, axis=1)
        nearest = np.argsort(distances, kind="stable")[:k]
        labels, votes = np.unique(y_train[nearest], return_counts=True)
        predictions.append(int(labels[np.argmax(votes)]))
    return predictions
