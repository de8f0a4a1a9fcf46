"""A user counts who has done all the steps so far, in any order. Compare the times."""

import pandas as pd


def funnel(events, steps):
    reached, counts = None, []
    for step in steps:
        rows = events[events.event == step]
        if reached is not None:
            rows = rows[rows.user.isin(reached.index)]
        reached = rows.groupby("user").time.min()
        counts.append(len(reached))
    return pd.DataFrame({"step": steps, "users": counts})
