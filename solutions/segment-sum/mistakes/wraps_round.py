"""Rows with no segment end up in the last one. What does a negative index select?"""

import numpy as np


def segment_sum(values, segment_ids, num_segments):
    _, width = values.shape
    totals = np.zeros((num_segments, width))
    np.add.at(totals, segment_ids, values)
    return totals
