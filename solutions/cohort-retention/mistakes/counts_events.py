"""A user who is active twice in a week is counted twice. Count distinct users."""

import pandas as pd


def weekly_retention(users, activity, weeks):
    users = users.assign(cohort=users.signed_up.dt.to_period("W").dt.start_time)
    sizes = users.groupby("cohort").size()
    seen = activity.merge(users, on="user")
    seen["week"] = (seen.time - seen.cohort).dt.days // 7
    active = seen.groupby(["cohort", "week"]).user.size()
    grid = pd.MultiIndex.from_product([sizes.index, range(weeks)], names=["cohort", "week"])
    shares = active.reindex(grid, fill_value=0).div(sizes, level="cohort")
    return shares.reset_index(name="retention")
