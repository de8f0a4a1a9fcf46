"""Users who were never active are left out of their cohort's size. They count too."""

import pandas as pd


def weekly_retention(users, activity, weeks):
    users = users.assign(cohort=users.signed_up.dt.to_period("W").dt.start_time)
    sizes = users.groupby("cohort").size()
    seen = activity.merge(users, on="user")
    active_sizes = seen.groupby("cohort").user.nunique().reindex(sizes.index, fill_value=1)
    seen["week"] = (seen.time - seen.cohort).dt.days // 7
    active = seen.groupby(["cohort", "week"]).user.nunique()
    grid = pd.MultiIndex.from_product([sizes.index, range(weeks)], names=["cohort", "week"])
    shares = active.reindex(grid, fill_value=0).div(active_sizes, level="cohort")
    return shares.reset_index(name="retention")
