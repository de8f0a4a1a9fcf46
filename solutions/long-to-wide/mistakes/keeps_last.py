"""Of several readings at one time, only the last counts. Take their mean."""


def to_wide(readings):
    means = readings.groupby(["time", "sensor"], observed=False).value.last()
    return means.unstack("sensor")
