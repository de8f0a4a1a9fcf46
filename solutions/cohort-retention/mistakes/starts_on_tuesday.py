"""These weeks start on Tuesday, as those of "W-MON" do. They should start on Monday."""

import pandas as pd


def weekly_retention(users, activity, weeks):
    users = users.assign(cohort=users.signed_up.dt.to_period("W-MON").dt.start_time)
    sizes = users.groupby("cohort").size()
    seen = activity.merge(users, on="user")
    seen["week"] = (seen.time - seen.cohort).dt.days // 7
    active = seen.groupby(["cohort", "week"]).user.nunique()
    grid = pd.MultiIndex.from_product([sizes.index, range(weeks)], names=["cohort", "week"])
    shares = active.reindex(grid, fill_value=0).div(sizes, level="cohort")
    return shares.reset_index(name="retention")
