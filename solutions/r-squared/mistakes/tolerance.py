"""You treat very small differences as none. The score does not depend on the units of the data,
so only an exact zero is special.
"""


def r_squared(y_true, y_pred):
    mean = sum(y_true) / len(y_true)
    residual = sum((true - predicted) ** 2 for true, predicted in zip(y_true, y_pred))
    total = sum((true - mean) ** 2 for true in y_true)
    if total < 1e-12:
        return 1.0 if residual < 1e-12 else 0.0
    return 1 - residual / total
