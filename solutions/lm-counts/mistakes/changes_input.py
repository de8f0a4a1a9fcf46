"""The counts are right, but the end id is left behind in the caller's `sequences`."""

from collections import Counter


def count_followers(sequences, order):
    counts = {}
    for sequence in sequences:
        sequence.append(1)
        padded = [0] * (order - 1) + sequence
        for at in range(order - 1, len(padded)):
            for length in range(order):
                counts.setdefault(tuple(padded[at - length : at]), Counter())[padded[at]] += 1
    return counts
