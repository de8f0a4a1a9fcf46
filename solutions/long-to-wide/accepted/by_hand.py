import math

import pandas as pd


def to_wide(readings):
    seen = {time: {"heat": [], "rain": [], "wind": []} for time in sorted(readings.time)}
    for time, sensor, value in readings.itertuples(index=False):
        seen[time][sensor] += [] if math.isnan(value) else [value]
    rows = [
        {sensor: sum(x) / len(x) if x else math.nan for sensor, x in row.items()}
        for row in seen.values()
    ]
    return pd.DataFrame(rows, index=list(seen))
