"""The end id 1 is never counted. It is the last target of every sequence."""

from collections import Counter


def count_followers(sequences, order):
    counts = {}
    for sequence in sequences:
        padded = [0] * (order - 1) + sequence
        for at in range(order - 1, len(padded)):
            for length in range(order):
                counts.setdefault(tuple(padded[at - length : at]), Counter())[padded[at]] += 1
    return counts
