"""You return the entropy that is left after the split. The gain is how far the entropy fell."""

from collections import Counter, defaultdict
from math import log2


def entropy(labels):
    shares = [count / len(labels) for count in Counter(labels).values()]
    return -sum(p * log2(p) for p in shares)


def information_gain(feature, labels):
    groups = defaultdict(list)
    for value, label in zip(feature, labels):
        groups[value].append(label)
    return sum(len(group) / len(labels) * entropy(group) for group in groups.values())
