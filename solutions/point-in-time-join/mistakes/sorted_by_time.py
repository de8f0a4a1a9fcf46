"""The rows are right, but come back in order of time. Restore the order of `labels`."""

import pandas as pd


def join_features(labels, features, max_age_hours):
    ordered = labels.sort_values("time", kind="stable")
    return pd.merge_asof(
        ordered,
        features.sort_values("time"),
        on="time",
        by="user",
        allow_exact_matches=False,
        tolerance=pd.Timedelta(hours=max_age_hours),
    )
