"""You apply next week's promotions to a level that still holds the past ones, so your forecasts
run high. Take the lift out of the history first.
"""

import numpy as np


def forecast(sales, promotions):
    known, days = sales.shape[1], np.arange(promotions.shape[1])
    calendar = np.column_stack([np.eye(7)[days % 7], days])
    logs, past = np.log(sales), promotions[:, :known]
    fit = np.linalg.pinv(calendar[:known]).T
    surprise = past - past @ fit @ calendar[:known].T
    lift = np.sum(surprise * logs) / np.sum(surprise**2)
    return np.exp(logs @ fit @ calendar[known:].T + lift * promotions[:, known:])
