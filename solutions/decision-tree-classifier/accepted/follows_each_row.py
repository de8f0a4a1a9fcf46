import statistics
from collections import Counter


def purity(rows):
    return sum(count * count for count in Counter(label for _, label in rows).values()) / len(rows)


def predict(rows, point, max_depth):
    for _ in range(max_depth):
        best, kept = 0, rows
        for feature, value in enumerate(point):
            ordered = sorted(rows, key=lambda row: row[0][feature])
            for cut in range(1, len(rows)):
                low, high = ordered[cut - 1][0][feature], ordered[cut][0][feature]
                score = purity(ordered[:cut]) + purity(ordered[cut:])
                if low < high and score > best + 1e-9:
                    best, kept = score, ordered[:cut] if 2 * value <= low + high else ordered[cut:]
        rows = kept
    return min(statistics.multimode(label for _, label in rows))


def tree_predict(X_train, y_train, X_test, max_depth):
    rows = list(zip(X_train.tolist(), y_train.tolist()))
    return [predict(rows, point, max_depth) for point in X_test.tolist()]
