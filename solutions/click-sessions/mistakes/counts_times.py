"""Clicks at the same instant are counted once. Each row is a click."""

import pandas as pd


def sessions(clicks, gap_minutes):
    clicks = clicks.sort_values("time")
    is_late = clicks.groupby("user").time.diff() > pd.Timedelta(minutes=gap_minutes)
    numbered = clicks.assign(session=is_late.groupby(clicks.user).cumsum() + 1)
    groups = numbered.groupby(["user", "session"]).time
    return groups.agg(start="min", end="max", clicks="nunique").reset_index()
