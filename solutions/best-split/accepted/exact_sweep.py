from collections import Counter
from fractions import Fraction


def best_split(X, y, min_leaf):
    n, candidates = len(y), []
    for feature, column in enumerate(X.T.tolist()):
        rows = sorted(zip(column, y.tolist()))
        left, right = Counter(), Counter(y.tolist())
        for size, (value, label) in enumerate(rows[:-1], start=1):
            left[label] += 1
            right[label] -= 1
            following = rows[size][0]
            if following > value and min_leaf <= size <= n - min_leaf:
                purity = sum(
                    Fraction(sum(count**2 for count in side.values()), side.total())
                    for side in (left, right)
                )
                candidates.append((1 - purity / n, feature, (value + following) / 2))
    if not candidates:
        return None
    impurity, feature, threshold = min(candidates)
    return feature, threshold, float(impurity)
