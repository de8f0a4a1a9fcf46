"""Of two references equally close in length, you do not always take the shorter."""

import math
from collections import Counter


def ngrams(words, n):
    return Counter(tuple(words[i : i + n]) for i in range(len(words) - n + 1))


def bleu(candidate, references, max_n):
    words, references = candidate.split(), [text.split() for text in references]
    if len(words) < max_n:
        return 0.0
    product = 1.0
    for n in range(1, max_n + 1):
        counts, allowed = ngrams(words, n), Counter()
        for reference in references:
            allowed |= ngrams(reference, n)
        product *= (counts & allowed).total() / counts.total()
    c = len(words)
    r = min(map(len, references), key=lambda length: abs(length - c))
    return min(1, math.exp(1 - r / c)) * product ** (1 / max_n)
