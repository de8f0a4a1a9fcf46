"""Your cuts come from the distinct values of the reference. A repeated value counts each time."""

import numpy as np


def stability_index(reference, current, bins, floor):
    known = np.unique(reference[~np.isnan(reference)])
    cuts = known[np.arange(1, bins) * len(known) // bins]

    def shares(values):
        places = np.searchsorted(cuts, values, side="right")
        places[np.isnan(values)] = bins
        counts = np.bincount(places, minlength=bins + 1)
        return np.maximum(counts / len(values), floor)

    p, q = shares(reference), shares(current)
    return np.sum((q - p) * np.log(q / p))
