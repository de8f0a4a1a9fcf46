"""A query's answer depends on the queries before it, as if each one narrowed the index itself.
Leave the index as it is when you intersect.
"""

from collections import defaultdict


def search(documents, queries):
    index = defaultdict(set)
    for number, document in enumerate(documents):
        for word in document.lower().split():
            index[word].add(number)
    results = []
    for query in queries:
        postings = sorted([index[word] for word in query.lower().split()], key=len)
        for other in postings[1:]:
            postings[0].intersection_update(other)
        results.append(sorted(postings[0]) if postings else [])
    return results
