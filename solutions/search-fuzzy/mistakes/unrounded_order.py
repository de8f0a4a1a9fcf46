"""Scores that differ only by rounding error come out in the wrong order. Round them to nine
decimals in the key that you sort by.
"""

from collections import Counter


def trigrams(term):
    return set(zip(f"#{term}", term, f"{term[1:]}#"))


def fuzzy_search(index, query):
    scores = Counter()
    for term in dict.fromkeys(term for _, term in analyse(query)):
        mine, best = trigrams(term), Counter()
        for known, holders in index.postings.items():
            theirs = trigrams(known)
            likeness = len(mine & theirs) / len(mine | theirs)
            if likeness >= 0.25:
                for number in holders:
                    best[number] = max(best[number], likeness)
        scores.update(best)
    return sorted(scores.items(), key=lambda pair: (-pair[1], pair[0]))
