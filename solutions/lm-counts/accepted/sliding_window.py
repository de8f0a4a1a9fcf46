from collections import defaultdict


def count_followers(sequences, order):
    counts = defaultdict(lambda: defaultdict(int))
    for sequence in sequences:
        window = (0,) * (order - 1)
        for target in (*sequence, 1):
            for start in range(order):
                counts[window[start:]][target] += 1
            window = (*window, target)[1:]
    return counts
