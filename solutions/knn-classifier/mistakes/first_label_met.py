"""When the vote is tied, you pick the label of the nearest voter among the leaders. Read the
rule for tied votes again.
"""

from collections import Counter

import numpy as np


def knn_predict(X_train, y_train, X_test, k):
    predictions = []
    for point in X_test:
        distances = np.sum((X_train - point) ** 2, axis=1)
        nearest = np.argsort(distances, kind="stable")[:k]
        predictions.append(int(Counter(y_train[nearest]).most_common(1)[0][0]))
    return predictions
