"""In a tie, you choose the largest pair. The highest count goes with the smallest pair."""

from collections import Counter
from itertools import pairwise


def merged(symbols, pair):
    result, i = [], 0
    while i < len(symbols):
        step = 2 if tuple(symbols[i : i + 2]) == pair else 1
        result.append("".join(symbols[i : i + step]))
        i += step
    return result


def train_bpe(words, limit):
    corpus = [list(word) for word in words]
    merges = []
    for _ in range(limit):
        counts = Counter(pair for symbols in corpus for pair in pairwise(symbols))
        if not counts:
            break
        best = max(counts, key=lambda pair: (counts[pair], pair))
        merges.append(best)
        corpus = [merged(symbols, best) for symbols in corpus]
    return merges
