import numpy as np


def knn_predict(X_train, y_train, X_test, k):
    predictions = []
    for point in X_test:
        distances = np.sum((X_train - point) ** 2, axis=1)
        nearest = np.argsort(distances, kind="stable")[:k]
        # The labels come sorted, and argmax takes the first of equal counts.
        labels, votes = np.unique(y_train[nearest], return_counts=True)
        predictions.append(int(labels[np.argmax(votes)]))
    return predictions
