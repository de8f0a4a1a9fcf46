"""Totals that differ only by rounding error come out in the wrong order. Round them to nine
decimals in the key that you sort by.
"""

from collections import Counter


def fuse(index, rankings, constant):
    totals, shown, best_rank = Counter(), {}, {}
    for ranking in rankings:
        kept = {}
        for number, _ in ranking:
            kept.setdefault(index.chunks[number][0], number)
        for rank, (document, number) in enumerate(kept.items(), 1):
            totals[document] += 1 / (constant + rank)
            if document not in shown or rank < best_rank[document]:
                shown[document], best_rank[document] = number, rank
    return [
        (document, total, shown[document])
        for document, total in sorted(totals.items(), key=lambda pair: (-pair[1], pair[0]))
    ]
