import numpy as np


def forecast(sales, promotions):
    known, days = sales.shape[1], np.arange(promotions.shape[1])
    calendar = np.column_stack([np.eye(7)[days % 7], days])
    forecasts = []
    for history, promoted in zip(sales, promotions):
        X = np.column_stack([calendar, promoted])
        weights = np.linalg.lstsq(X[:known], np.log(history), rcond=None)[0]
        forecasts.append(np.exp(X[known:] @ weights))
    return np.array(forecasts)
