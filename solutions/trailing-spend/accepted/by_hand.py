import pandas as pd


def trailing_spend(payments):
    rows = [(user, time.toordinal(), cents) for user, time, cents in payments.to_numpy()]
    sums = [
        sum(cents for other, then, cents in rows if other == user and 1 <= day - then <= 7)
        for user, day, _ in rows
    ]
    return pd.Series(sums, payments.index)
