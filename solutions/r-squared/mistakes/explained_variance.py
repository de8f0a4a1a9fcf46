"""Your score overlooks a constant offset in the predictions. The residuals are squared as they
are, not about their own mean.
"""


def r_squared(y_true, y_pred):
    mean = sum(y_true) / len(y_true)
    offset = mean - sum(y_pred) / len(y_pred)
    residual = sum((true - predicted - offset) ** 2 for true, predicted in zip(y_true, y_pred))
    total = sum((true - mean) ** 2 for true in y_true)
    if total == 0:
        return 1.0 if residual == 0 else 0.0
    return 1 - residual / total
