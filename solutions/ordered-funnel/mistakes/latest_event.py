"""Each step is dated by the user's last fitting event, which can shut out the next step. Take the
earliest."""

import pandas as pd


def funnel(events, steps):
    reached, counts = None, []
    for step in steps:
        rows = events[events.event == step]
        if reached is not None:
            rows = rows[rows.time.to_numpy() > reached.reindex(rows.user).to_numpy()]
        reached = rows.groupby("user").time.max()
        counts.append(len(reached))
    return pd.DataFrame({"step": steps, "users": counts})
