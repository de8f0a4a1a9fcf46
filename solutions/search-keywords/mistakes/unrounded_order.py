"""Scores that differ only by rounding error come out in the wrong order. Round them to nine
decimals in the key that you sort by.
"""

import math
import re
from collections import Counter


def best_first(scores):
    return sorted(scores.items(), key=lambda pair: (-pair[1], pair[0]))


def keyword_search(index, query):
    n, total, scores = len(index.chunks), sum(index.lengths), Counter()
    for term in dict.fromkeys(term for _, term in analyse(query)):
        holders = index.postings.get(term, {})
        rarity = math.log((n + 1) / (len(holders) + 0.5))
        for number, places in holders.items():
            damping = 1.2 * (0.25 + 0.75 * index.lengths[number] * n / total)
            scores[number] += rarity * 2.2 * len(places) / (len(places) + damping)
    for phrase in re.findall(r'"([^"]*)"', query):
        scores = {number: scores[number] for number in index.phrase(phrase) if number in scores}
    return best_first(scores)
