"""Among rows at the same distance, you do not always take the earlier ones. Does your way of
sorting keep equal items in order?
"""

import numpy as np


def knn_predict(X_train, y_train, X_test, k):
    predictions = []
    for point in X_test:
        distances = np.sum((X_train - point) ** 2, axis=1)
        nearest = np.argsort(distances)[:k]
        labels, votes = np.unique(y_train[nearest], return_counts=True)
        predictions.append(int(labels[np.argmax(votes)]))
    return predictions
