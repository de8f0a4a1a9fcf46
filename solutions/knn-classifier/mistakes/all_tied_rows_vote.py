"""When rows tie for the last place, you let them all vote. How many voters should there be?"""

import numpy as np


def knn_predict(X_train, y_train, X_test, k):
    predictions = []
    for point in X_test:
        distances = np.sum((X_train - point) ** 2, axis=1)
        nearest = distances <= np.sort(distances)[k - 1]
        labels, votes = np.unique(y_train[nearest], return_counts=True)
        predictions.append(int(labels[np.argmax(votes)]))
    return predictions
