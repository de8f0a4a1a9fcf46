"""You keep folds whose test window has no rows."""

import numpy as np


def walk_forward_splits(days, folds, test_days, embargo, train_days):
    splits = []
    for fold in range(folds):
        start = days.max() + 1 - (folds - fold) * test_days
        test = (days >= start) & (days < start + test_days)
        train = days < start - embargo
        if train_days is not None:
            train &= days >= start - embargo - train_days
        if train.any():
            splits.append((np.flatnonzero(train), np.flatnonzero(test)))
    return splits
