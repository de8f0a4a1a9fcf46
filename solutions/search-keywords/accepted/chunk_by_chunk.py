import math


def keyword_search(index, query):
    chunks = [[term for _, term in analyse(text)] for _, text in index.chunks]
    phrases = [index.phrase(text) for text in query.split('"')[1:-1:2]]
    hits = []
    for number, terms in enumerate(chunks):
        mean, shares = sum(map(len, chunks)) / len(chunks), []
        for term in {term for _, term in analyse(query)} & set(terms):
            f, c = sum(term in other for other in chunks), terms.count(term)
            weight = math.log1p((len(chunks) - f + 0.5) / (f + 0.5))
            shares.append(weight * 2.2 * c / (c + 0.3 + 0.9 * len(terms) / mean))
        if shares and all(number in found for found in phrases):
            hits.append((number, math.fsum(shares)))
    return sorted(hits, key=lambda hit: round(hit[1], 9), reverse=True)
