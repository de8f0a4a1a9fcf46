"""The window has only six days: the seventh day before the payment is left out."""

import pandas as pd


def trailing_spend(payments):
    rows = payments.assign(day=payments.time.dt.normalize())
    daily = rows.groupby(["user", "day"]).cents.sum().reset_index("user")
    totals = daily.groupby("user").cents.rolling("6D", closed="left").sum().fillna(0)
    keys = pd.MultiIndex.from_frame(rows[["user", "day"]])
    return totals.reindex(keys).set_axis(payments.index)
