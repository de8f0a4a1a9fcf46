import numpy as np


def segment_sum(values, segment_ids, num_segments):
    return (np.arange(num_segments)[:, None] == segment_ids).astype(float) @ values
