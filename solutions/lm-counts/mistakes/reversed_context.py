"""Your contexts run backwards. The id just before the target should be the last of the tuple."""

from collections import Counter


def count_followers(sequences, order):
    counts = {}
    for sequence in sequences:
        padded = [0] * (order - 1) + sequence + [1]
        for at in range(order - 1, len(padded)):
            for length in range(order):
                counts.setdefault(tuple(padded[at - length : at][::-1]), Counter())[padded[at]] += 1
    return counts
