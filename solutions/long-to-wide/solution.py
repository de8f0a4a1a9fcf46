def to_wide(readings):
    means = readings.groupby(["time", "sensor"], observed=False).value.mean()
    return means.unstack("sensor")
