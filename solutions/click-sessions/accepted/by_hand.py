import pandas as pd


def sessions(clicks, gap_minutes):
    rows = []
    for user, time in sorted(zip(clicks.user, clicks.time, strict=True)):
        last = rows[-1] if rows and rows[-1][0] == user else None
        if last and (time - last[3]).total_seconds() <= 60 * gap_minutes:
            last[3:] = time, last[4] + 1
        else:
            rows.append([user, last[1] + 1 if last else 1, time, time, 1])
    return pd.DataFrame(rows, columns=["user", "session", "start", "end", "clicks"])
