"""You add `floor` to every share. Only the shares below it should change."""

import numpy as np


def stability_index(reference, current, bins, floor):
    known = np.sort(reference[~np.isnan(reference)])
    cuts = known[np.arange(1, bins) * len(known) // bins]

    def shares(values):
        places = np.searchsorted(cuts, values, side="right")
        places[np.isnan(values)] = bins
        counts = np.bincount(places, minlength=bins + 1)
        return counts / len(values) + floor

    p, q = shares(reference), shares(current)
    return np.sum((q - p) * np.log(q / p))
