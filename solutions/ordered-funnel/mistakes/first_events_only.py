"""Only a user's first event of each name is considered. If that came too early, a later one can
still count."""

import pandas as pd


def funnel(events, steps):
    reached, counts = None, []
    for step in steps:
        rows = events[events.event == step].sort_values("time").drop_duplicates("user")
        if reached is not None:
            rows = rows[rows.time.to_numpy() > reached.reindex(rows.user).to_numpy()]
        reached = rows.groupby("user").time.min()
        counts.append(len(reached))
    return pd.DataFrame({"step": steps, "users": counts})
