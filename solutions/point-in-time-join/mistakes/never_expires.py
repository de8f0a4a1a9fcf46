"""Scores older than `max_age_hours` are still being used."""

import pandas as pd


def join_features(labels, features, max_age_hours):
    ordered = labels.sort_values("time")
    joined = pd.merge_asof(
        ordered,
        features.sort_values("time"),
        on="time",
        by="user",
        allow_exact_matches=False,
    )
    return joined.set_axis(ordered.index).sort_index()
