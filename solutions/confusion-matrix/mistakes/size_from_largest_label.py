"""Your matrix stops at the largest label in the data. Which argument gives its size?"""


def confusion_matrix(y_true, y_pred, num_classes):
    size = max(y_true + y_pred, default=-1) + 1
    counts = [[0] * size for _ in range(size)]
    for true, predicted in zip(y_true, y_pred):
        counts[true][predicted] += 1
    return counts
