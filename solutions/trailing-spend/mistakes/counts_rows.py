"""The window holds the last seven days that had a payment, however long ago. It should hold seven
calendar days."""

import pandas as pd


def trailing_spend(payments):
    rows = payments.assign(day=payments.time.dt.normalize())
    daily = rows.groupby(["user", "day"]).cents.sum().reset_index("user")
    totals = daily.groupby("user").cents.rolling(7, min_periods=1, closed="left").sum().fillna(0)
    keys = pd.MultiIndex.from_frame(rows[["user", "day"]])
    return totals.reindex(keys).set_axis(payments.index)
