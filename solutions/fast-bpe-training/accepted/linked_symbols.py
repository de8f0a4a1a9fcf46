import heapq
from collections import Counter, defaultdict


def train_bpe(words, limit):
    text, weight = [None], [0]
    for word, times in Counter(words).items():
        text += [*word, None]
        weight += [times] * (len(word) + 1)
    before, after = list(range(-1, len(text))), list(range(1, len(text) + 1))
    counts, places, changed = defaultdict(int), defaultdict(list), set()

    def count(at, sign):
        pair = text[at], text[after[at]]
        if None not in pair:
            counts[pair] += sign * weight[at]
            changed.add(pair)
            if sign > 0:
                places[pair].append(at)

    for at in range(len(text) - 1):
        count(at, 1)
    heap, merges = [], []
    while len(merges) < limit:
        while changed:
            pair = changed.pop()
            if counts[pair]:
                heapq.heappush(heap, (-counts[pair], pair))
        while heap and counts[heap[0][1]] != -heap[0][0]:
            heapq.heappop(heap)
        if not heap:
            break
        merges.append(best := heap[0][1])
        for at in sorted(places.pop(best)):
            gone = after[at]
            if (text[at], text[gone]) == best:
                for each in before[at], at, gone:
                    count(each, -1)
                text[at], text[gone] = "".join(best), None
                after[at], before[after[gone]] = after[gone], at
                count(before[at], 1)
                count(at, 1)
    return merges
