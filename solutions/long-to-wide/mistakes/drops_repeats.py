"""Identical rows are counted once. Each counts towards the mean."""


def to_wide(readings):
    means = readings.drop_duplicates().groupby(["time", "sensor"], observed=False).value.mean()
    return means.unstack("sensor")
