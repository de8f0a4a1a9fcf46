"""Every group counts equally in your average. A large group should count for more than a small
one.
"""

from collections import Counter, defaultdict
from math import log2


def entropy(labels):
    shares = [count / len(labels) for count in Counter(labels).values()]
    return -sum(p * log2(p) for p in shares)


def information_gain(feature, labels):
    groups = defaultdict(list)
    for value, label in zip(feature, labels):
        groups[value].append(label)
    remaining = sum(entropy(group) for group in groups.values()) / len(groups)
    return entropy(labels) - remaining
