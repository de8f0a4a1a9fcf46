from collections import Counter
from fractions import Fraction


def stratified_split(labels, order, test_size):
    owed = {c: Fraction(m * test_size, len(labels)) for c, m in Counter(labels.tolist()).items()}
    waiting, test = order.tolist(), []
    for _ in range(test_size):
        label = min(owed, key=lambda c: (-owed[c], c))
        owed[label] -= 1
        test.append(next(i for i in waiting if labels[i] == label))
        waiting.remove(test[-1])
    return sorted(waiting), sorted(test)
