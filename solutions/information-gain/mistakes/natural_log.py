"""Your gain is about 0.693 times the right one, so it is in nats. Which base of logarithm gives
bits?
"""

from collections import Counter, defaultdict
from math import log


def entropy(labels):
    shares = [count / len(labels) for count in Counter(labels).values()]
    return -sum(p * log(p) for p in shares)


def information_gain(feature, labels):
    groups = defaultdict(list)
    for value, label in zip(feature, labels):
        groups[value].append(label)
    remaining = sum(len(group) / len(labels) * entropy(group) for group in groups.values())
    return entropy(labels) - remaining
