"""Your folds get equal numbers of patients. It is their scans that should be balanced."""

from collections import Counter


def group_folds(patients, k):
    counts = Counter(patients)
    if len(counts) < k:
        raise ValueError("There are fewer patients than folds.")
    fold_of, sizes = {}, Counter()
    for patient, count in counts.most_common():
        fold = min(range(k), key=lambda each: sizes[each])
        fold_of[patient] = fold
        sizes[fold] += 1
    return [fold_of[patient] for patient in patients]
