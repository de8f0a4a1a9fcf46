"""You are right near zero, and wrong for large targets that differ little. Their squares lose
the differences, so subtract the mean first.
"""


def r_squared(y_true, y_pred):
    mean = sum(y_true) / len(y_true)
    residual = sum((true - predicted) ** 2 for true, predicted in zip(y_true, y_pred))
    total = sum(true**2 for true in y_true) - len(y_true) * mean**2
    if total == 0:
        return 1.0 if residual == 0 else 0.0
    return 1 - residual / total
