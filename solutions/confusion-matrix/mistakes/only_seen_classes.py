"""Your matrix leaves out classes that never occur. Each of the num_classes classes needs a row
and a column.
"""


def confusion_matrix(y_true, y_pred, num_classes):
    labels = sorted(set(y_true + y_pred))
    pairs = list(zip(y_true, y_pred))
    return [[pairs.count((true, predicted)) for predicted in labels] for true in labels]
