"""Among rows at the same distance, you prefer the one with the smaller label. Only its place in
X_train should decide.
"""

import numpy as np


def knn_predict(X_train, y_train, X_test, k):
    predictions = []
    for point in X_test:
        distances = np.sum((X_train - point) ** 2, axis=1)
        nearest = sorted(range(len(y_train)), key=lambda i: (distances[i], y_train[i]))[:k]
        labels, votes = np.unique(y_train[nearest], return_counts=True)
        predictions.append(int(labels[np.argmax(votes)]))
    return predictions
