"""The window ends with the payment's own day. It should end with the day before."""

import pandas as pd


def trailing_spend(payments):
    rows = payments.assign(day=payments.time.dt.normalize())
    daily = rows.groupby(["user", "day"]).cents.sum().reset_index("user")
    totals = daily.groupby("user").cents.rolling("7D").sum().fillna(0)
    keys = pd.MultiIndex.from_frame(rows[["user", "day"]])
    return totals.reindex(keys).set_axis(payments.index)
