"""Your missing values are counted in the highest bin. They need one of their own."""

import numpy as np


def stability_index(reference, current, bins, floor):
    known = np.sort(reference[~np.isnan(reference)])
    cuts = known[np.arange(1, bins) * len(known) // bins]

    def shares(values):
        places = np.searchsorted(cuts, values, side="right")
        counts = np.bincount(places, minlength=bins + 1)
        return np.maximum(counts / len(values), floor)

    p, q = shares(reference), shares(current)
    return np.sum((q - p) * np.log(q / p))
