"""A score from the label's very instant is being used. It must be strictly earlier."""

import pandas as pd


def join_features(labels, features, max_age_hours):
    ordered = labels.sort_values("time")
    joined = pd.merge_asof(
        ordered,
        features.sort_values("time"),
        on="time",
        by="user",
        tolerance=pd.Timedelta(hours=max_age_hours),
    )
    return joined.set_axis(ordered.index).sort_index()
