"""Among patients with equally many scans, you take the one who appears first last. Reversing a sort
reverses its ties too.
"""

from collections import Counter


def group_folds(patients, k):
    counts = Counter(patients)
    if len(counts) < k:
        raise ValueError("There are fewer patients than folds.")
    fold_of, sizes = {}, Counter()
    for patient, count in sorted(counts.items(), key=lambda item: item[1])[::-1]:
        fold = min(range(k), key=lambda each: sizes[each])
        fold_of[patient] = fold
        sizes[fold] += count
    return [fold_of[patient] for patient in patients]
