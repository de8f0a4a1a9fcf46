from collections import Counter, defaultdict
from itertools import pairwise


def train_bpe(words, limit):
    holders, counts, buckets = defaultdict(list), {}, defaultdict(set)
    for word, times in Counter(words).items():
        entry = [word, times]
        for pair in pairwise(word):
            holders[pair].append(entry)

    def add(pair, change):
        old = counts.get(pair, 0)
        buckets[old].discard(pair)
        if not buckets[old]:
            del buckets[old]
        counts[pair] = old + change
        if counts[pair]:
            buckets[counts[pair]].add(pair)

    for pair, entries in holders.items():
        add(pair, sum([times for _, times in entries]))
    merges = []
    while buckets and len(merges) < limit:
        merges.append(best := min(buckets[max(buckets)]))
        for entry in holders.pop(best):
            symbols, times, at = list(entry[0]), entry[1], 0
            while at < len(symbols) - 1:
                if (symbols[at], symbols[at + 1]) == best:
                    start = max(at - 1, 0)
                    for pair in pairwise(symbols[start : at + 3]):
                        add(pair, -times)
                    symbols[at : at + 2] = ["".join(best)]
                    for pair in pairwise(symbols[start : at + 2]):
                        add(pair, times)
                        holders[pair].append(entry)
                at += 1
            entry[0] = symbols
    return merges
