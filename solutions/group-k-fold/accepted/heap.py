import heapq

import numpy as np


def group_folds(patients, k):
    _, first, places, counts = np.unique(
        patients, return_index=True, return_inverse=True, return_counts=True
    )
    if k > len(counts):
        raise ValueError("Some fold would be empty.")
    heap = [(0, fold) for fold in range(k)]
    folds = np.zeros(len(counts), dtype=int)
    for patient in np.lexsort((first, -counts)):
        size, folds[patient] = heap[0]
        heapq.heapreplace(heap, (size + counts[patient], folds[patient]))
    return folds[places]
