"""Whole days of a gap are being lost, as they are by `.dt.seconds`. Use the full duration."""


def sessions(clicks, gap_minutes):
    clicks = clicks.sort_values("time")
    is_late = clicks.groupby("user").time.diff().dt.seconds > 60 * gap_minutes
    numbered = clicks.assign(session=is_late.groupby(clicks.user).cumsum() + 1)
    groups = numbered.groupby(["user", "session"]).time
    return groups.agg(start="min", end="max", clicks="size").reset_index()
