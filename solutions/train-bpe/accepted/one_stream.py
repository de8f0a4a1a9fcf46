from itertools import pairwise


def train_bpe(words, limit):
    stream = [symbol for word in words for symbol in [*word, None]]
    merges = []
    while len(merges) < limit:
        pairs = sorted(pair for pair in pairwise(stream) if None not in pair)
        if not pairs:
            break
        left, right = max(pairs, key=pairs.count)
        merges.append([left, right])
        stack = [None]
        for symbol in stream:
            if stack[-1] == left and symbol == right:
                stack[-1] += symbol
            else:
                stack.append(symbol)
        stream = stack
    return merges
