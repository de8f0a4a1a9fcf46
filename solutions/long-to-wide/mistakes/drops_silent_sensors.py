"""A sensor that has no row in the log gets no column. All three columns must be there."""


def to_wide(readings):
    means = readings.groupby(["time", "sensor"], observed=True).value.mean()
    return means.unstack("sensor")
