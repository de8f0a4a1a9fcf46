"""You count a repeated query word only once."""

import math


def bm25(documents, query, k1, b):
    n = len(documents)
    average = sum(len(words) for words in documents) / n
    scores = [0.0] * n
    for word in sorted(set(query)):
        counts = {i: words.count(word) for i, words in enumerate(documents) if word in words}
        frequency = len(counts)
        weight = math.log(1 + (n - frequency + 0.5) / (frequency + 0.5))
        for i, count in counts.items():
            damping = k1 * (1 - b + b * len(documents[i]) / average)
            scores[i] += weight * count * (k1 + 1) / (count + damping)
    return scores
