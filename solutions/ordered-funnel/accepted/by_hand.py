import pandas as pd


def funnel(events, steps):
    depths, times = {}, {}
    for user, time, event in sorted(events.itertuples(index=False)):
        depth = depths.get(user, 0)
        if steps[depth : depth + 1] == [event] and times.get(user) != time:
            depths[user], times[user] = depth + 1, time
    counts = [sum(depth > at for depth in depths.values()) for at in range(len(steps))]
    return pd.DataFrame({"step": steps, "users": counts})
