from fractions import Fraction


def likeness(first, second):
    a, b = ({f"#{term}#"[i : i + 3] for i in range(len(term))} for term in (first, second))
    shared = sum(gram in b for gram in a)
    value = Fraction(shared, len(a) + len(b) - shared)
    return value if 4 * value >= 1 else 0


def fuzzy_search(index, query):
    wanted, hits = {term for _, term in analyse(query)}, []
    for number, (_, text) in enumerate(index.chunks):
        if score := sum(max(likeness(w, term) for _, term in analyse(text)) for w in wanted):
            hits.append((-score, number))
    return [(number, float(-score)) for score, number in sorted(hits)]
