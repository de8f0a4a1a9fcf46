import heapq
import math
from statistics import multimode


def knn_predict(X_train, y_train, X_test, k):
    def predict(point):
        entries = [(math.dist(row, point), index) for index, row in enumerate(X_train)]
        return min(multimode(y_train[index] for _, index in heapq.nsmallest(k, entries)))

    return [predict(point) for point in X_test]
