"""You take a chunk's length from its text, stop words included. Use `index.lengths`."""

import math
import re
from collections import Counter


def best_first(scores):
    return sorted(scores.items(), key=lambda pair: (-round(pair[1], 9), pair[0]))


def keyword_search(index, query):
    n, total, scores = len(index.chunks), sum(index.lengths), Counter()
    for term in dict.fromkeys(term for _, term in analyse(query)):
        holders = index.postings.get(term, {})
        rarity = math.log((n + 1) / (len(holders) + 0.5))
        for number, places in holders.items():
            damping = 1.2 * (0.25 + 0.75 * len(index.chunks[number][1].split()) * n / total)
            scores[number] += rarity * 2.2 * len(places) / (len(places) + damping)
    for phrase in re.findall(r'"([^"]*)"', query):
        scores = {number: scores[number] for number in index.phrase(phrase) if number in scores}
    return best_first(scores)
