"""You place the patients as they appear. Those with the most scans go first."""

from collections import Counter


def group_folds(patients, k):
    counts = Counter(patients)
    if len(counts) < k:
        raise ValueError("There are fewer patients than folds.")
    fold_of, sizes = {}, Counter()
    for patient, count in counts.items():
        fold = min(range(k), key=lambda each: sizes[each])
        fold_of[patient] = fold
        sizes[fold] += count
    return [fold_of[patient] for patient in patients]
