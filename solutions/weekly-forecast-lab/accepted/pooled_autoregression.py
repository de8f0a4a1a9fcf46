import numpy as np


def forecast(sales, promotions):
    # One model for all shops predicts a day from the same weekday in each of 8 earlier weeks.
    logs = np.log(sales).reshape(len(sales), -1, 7).transpose(1, 0, 2).reshape(-1, 7 * len(sales))
    flags = promotions.reshape(len(sales), -1, 7).transpose(1, 0, 2).reshape(-1, 7 * len(sales))

    def features(week):
        return np.vstack(
            [logs[week - 8 : week], flags[week - 8 : week + 1], np.ones_like(logs[0])]
        ).T

    X = np.vstack([features(week) for week in range(8, len(logs))])
    weights = np.linalg.lstsq(X, logs[8:].ravel(), rcond=None)[0]
    return np.exp(features(len(logs)) @ weights).reshape(-1, 7)
