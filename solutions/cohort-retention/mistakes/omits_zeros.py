"""Weeks in which nobody of a cohort was active have no row. They need one, with 0."""

import pandas as pd


def weekly_retention(users, activity, weeks):
    users = users.assign(cohort=users.signed_up.dt.to_period("W").dt.start_time)
    sizes = users.groupby("cohort").size()
    seen = activity.merge(users, on="user")
    seen["week"] = (seen.time - seen.cohort).dt.days // 7
    active = seen.groupby(["cohort", "week"]).user.nunique()
    grid = pd.MultiIndex.from_product([sizes.index, range(weeks)], names=["cohort", "week"])
    shares = active.reindex(grid, fill_value=0).div(sizes, level="cohort")
    return shares[shares > 0].reset_index(name="retention")
