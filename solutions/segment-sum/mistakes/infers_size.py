"""Your result ends at the largest id that occurs. Empty segments need their rows too."""

import numpy as np


def segment_sum(values, segment_ids, num_segments):
    _, width = values.shape
    totals = np.zeros((segment_ids.max() + 1, width))
    kept = segment_ids >= 0
    np.add.at(totals, segment_ids[kept], values[kept])
    return totals
