"""Your counts sit one row and one column too early, with class 0 at the end. The labels already
start at 0.
"""


def confusion_matrix(y_true, y_pred, num_classes):
    counts = [[0] * num_classes for _ in range(num_classes)]
    for true, predicted in zip(y_true, y_pred):
        counts[true - 1][predicted - 1] += 1
    return counts
