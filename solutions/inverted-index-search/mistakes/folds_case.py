"""You fold more than the case, so `ß` matches `ss`. Use `lower`."""

from collections import defaultdict


def search(documents, queries):
    index = defaultdict(set)
    for number, document in enumerate(documents):
        for word in document.casefold().split():
            index[word].add(number)
    results = []
    for query in queries:
        postings = sorted([index[word] for word in query.casefold().split()], key=len)
        results.append(sorted(set.intersection(*postings)) if postings else [])
    return results
