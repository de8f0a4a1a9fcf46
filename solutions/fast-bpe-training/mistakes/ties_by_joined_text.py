"""You break a tie by the joined text of a pair. Compare the tuples `(left, right)`, so that
`("a", "z")` comes before `("ab", "a")`.
"""

import heapq
from collections import Counter, defaultdict
from itertools import pairwise


def train_bpe(words, limit):
    times, counts, holders = Counter(words), defaultdict(int), defaultdict(set)
    spelling = {word: list(word) for word in times}
    for word in times:
        for pair in pairwise(word):
            counts[pair] += times[word]
            holders[pair].add(word)
    heap, merges = sorted((-count, "".join(pair), pair) for pair, count in counts.items()), []
    while heap and len(merges) < limit:
        negated, _, best = heapq.heappop(heap)
        if counts[best] != -negated:
            continue
        merges.append(best)
        changes = defaultdict(int)
        for word in holders.pop(best):
            old, new = spelling[word], []
            for symbol in old:
                if new and (new[-1], symbol) == best:
                    new[-1] += symbol
                else:
                    new.append(symbol)
            spelling[word] = new
            for pair in pairwise(old):
                changes[pair] -= times[word]
            for pair in pairwise(new):
                changes[pair] += times[word]
                holders[pair].add(word)
        for pair, change in changes.items():
            counts[pair] += change
            if change and counts[pair]:
                heapq.heappush(heap, (-counts[pair], "".join(pair), pair))
    return merges
