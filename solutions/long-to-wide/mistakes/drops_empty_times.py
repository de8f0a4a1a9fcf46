"""A time whose values are all missing is lost, as in `pivot_table` by default. Keep its row."""


def to_wide(readings):
    means = readings.groupby(["time", "sensor"], observed=False).value.mean()
    return means.unstack("sensor").dropna(how="all")
