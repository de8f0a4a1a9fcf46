"""Your answers are right, but too slow on both large cases. A merge there changes only a handful of
distinct words, and a round should cost only as much as those do. It has no time to recount the
other words, or to rewrite each copy of a repeated one.
"""

from collections import Counter
from itertools import pairwise

TOO_SLOW_ON = ["many words from a small alphabet", "many words from a larger alphabet"]


def train_bpe(words, limit):
    corpus, merges = [(list(word), times) for word, times in Counter(words).items()], []
    while len(merges) < limit:
        counts = Counter()
        for symbols, times in corpus:
            for pair in pairwise(symbols):
                counts[pair] += times
        if not counts:
            break
        merges.append(min(counts, key=lambda pair: (-counts[pair], pair)))
        for symbols, _ in corpus:
            for at in range(len(symbols)):
                if tuple(symbols[at : at + 2]) == merges[-1]:
                    symbols[at : at + 2] = ["".join(merges[-1])]
    return merges
