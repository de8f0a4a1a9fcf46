from itertools import combinations


def covariance_matrix(X):
    rows, (count, width) = X.tolist(), X.shape

    def covariance(j, k):
        total = sum((a[j] - b[j]) * (a[k] - b[k]) for a, b in combinations(rows, 2))
        return total / (count * (count - 1))

    return [[covariance(j, k) for k in range(width)] for j in range(width)]
