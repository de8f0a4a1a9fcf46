"""You stop when the best pair occurs only once. Here such a pair is still merged."""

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
        if max(counts.values(), default=0) < 2:
            break
        best = min(counts, key=lambda pair: (-counts[pair], pair))
        merges.append(best)
        corpus = [merged(symbols, best) for symbols in corpus]
    return merges
