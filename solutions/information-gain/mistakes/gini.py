"""Your answer is the fall in Gini impurity. This problem measures impurity by entropy."""

from collections import Counter, defaultdict


def entropy(labels):
    shares = [count / len(labels) for count in Counter(labels).values()]
    return 1 - sum(p * p for p in shares)


def information_gain(feature, labels):
    groups = defaultdict(list)
    for value, label in zip(feature, labels):
        groups[value].append(label)
    remaining = sum(len(group) / len(labels) * entropy(group) for group in groups.values())
    return entropy(labels) - remaining
