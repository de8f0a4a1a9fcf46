"""You divide by zero when all the targets are equal. The statement gives that case a rule of
its own.
"""


def r_squared(y_true, y_pred):
    mean = sum(y_true) / len(y_true)
    residual = sum((true - predicted) ** 2 for true, predicted in zip(y_true, y_pred))
    total = sum((true - mean) ** 2 for true in y_true)
    return 1 - residual / total
