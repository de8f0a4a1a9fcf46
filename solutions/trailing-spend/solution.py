import pandas as pd


def trailing_spend(payments):
    rows = payments.assign(day=payments.time.dt.normalize())
    daily = rows.groupby(["user", "day"]).cents.sum().reset_index("user")
    totals = daily.groupby("user").cents.rolling("7D", closed="left").sum().fillna(0)
    keys = pd.MultiIndex.from_frame(rows[["user", "day"]])
    return totals.reindex(keys).set_axis(payments.index)
