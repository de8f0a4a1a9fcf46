"""Your denominator measures the spread of the predictions. Whose spread should it measure?"""


def r_squared(y_true, y_pred):
    mean = sum(y_pred) / len(y_pred)
    residual = sum((true - predicted) ** 2 for true, predicted in zip(y_true, y_pred))
    total = sum((predicted - mean) ** 2 for predicted in y_pred)
    if total == 0:
        return 1.0 if residual == 0 else 0.0
    return 1 - residual / total
