"""The gaps are taken in the order of the table, which is not the order of time. Sort first."""

import pandas as pd


def sessions(clicks, gap_minutes):
    is_late = clicks.groupby("user").time.diff() > pd.Timedelta(minutes=gap_minutes)
    numbered = clicks.assign(session=is_late.groupby(clicks.user).cumsum() + 1)
    groups = numbered.groupby(["user", "session"]).time
    return groups.agg(start="min", end="max", clicks="size").reset_index()
