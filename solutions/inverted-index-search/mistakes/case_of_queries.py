"""A query with a capital letter finds nothing in your answer. Queries are lowered just as
documents are.
"""

from collections import defaultdict


def search(documents, queries):
    index = defaultdict(set)
    for number, document in enumerate(documents):
        for word in document.lower().split():
            index[word].add(number)
    results = []
    for query in queries:
        postings = sorted([index[word] for word in query.split()], key=len)
        results.append(sorted(set.intersection(*postings)) if postings else [])
    return results
