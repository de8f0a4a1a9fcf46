import numpy as np


def clean(table):
    tenure = np.array(table["tenure"], dtype=float)
    bill = [text.strip("$").replace(",", "") for text in table["bill"]]
    plan = np.array([text.strip().lower() for text in table["plan"]])
    columns = [
        np.where(tenure == -999, np.nan, tenure),
        np.array(bill, dtype=float),
        np.array(table["tickets"], dtype=float),
        plan == "monthly",
        plan == "yearly",
    ]
    return np.column_stack(columns)


def churn_scores(train, y_train, test):
    train, test = clean(train), clean(test)
    mean, spread = np.nanmean(train, axis=0), np.nanstd(train, axis=0)
    train, test = (np.nan_to_num((X - mean) / spread) for X in (train, test))
    weights, bias = np.zeros(train.shape[1]), 0.0
    for _ in range(100):
        errors = 1 / (1 + np.exp(-train @ weights - bias)) - y_train
        weights -= 2 * errors @ train / len(train)
        bias -= 2 * errors.mean()
    return test @ weights
