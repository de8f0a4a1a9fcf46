"""A query term that is in the index matches only itself in your search. Other chunks still earn
their greatest likeness to it.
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
            if likeness >= 0.25 and (term not in index.postings or known == term):
                for number in holders:
                    best[number] = max(best[number], likeness)
        scores.update(best)
    return best_first(scores)
