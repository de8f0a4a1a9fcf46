"""Your sums lose their fractions. Check the dtype of the array that you add into."""

import numpy as np


def segment_sum(values, segment_ids, num_segments):
    _, width = values.shape
    totals = np.zeros((num_segments, width), dtype=int)
    kept = segment_ids >= 0
    np.add.at(totals, segment_ids[kept], values[kept])
    return totals
