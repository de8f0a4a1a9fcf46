"""You ignore a word that no document has. A query with such a word matches nothing."""

from collections import defaultdict


def search(documents, queries):
    index = defaultdict(set)
    for number, document in enumerate(documents):
        for word in document.lower().split():
            index[word].add(number)
    results = []
    for query in queries:
        postings = sorted([index[w] for w in query.lower().split() if w in index], key=len)
        results.append(sorted(set.intersection(*postings)) if postings else [])
    return results
