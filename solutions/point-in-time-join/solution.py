import pandas as pd


def join_features(labels, features, max_age_hours):
    ordered = labels.sort_values("time")
    joined = pd.merge_asof(
        ordered,
        features.sort_values("time"),
        on="time",
        by="user",
        allow_exact_matches=False,
        tolerance=pd.Timedelta(hours=max_age_hours),
    )
    return joined.set_axis(ordered.index).sort_index()
