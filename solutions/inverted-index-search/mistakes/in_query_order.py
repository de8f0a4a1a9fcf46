"""Your answers are right, and queries of rare words are fast enough, but common words make them
too slow. Start from the word that the fewest documents have, and only look those documents up
under the other words, whose documents you must neither copy nor walk through.
"""

from collections import defaultdict

TOO_SLOW_ON = ["many queries with common words too"]


def search(documents, queries):
    index = defaultdict(set)
    for number, document in enumerate(documents):
        for word in document.lower().split():
            index[word].add(number)
    results = []
    for query in queries:
        words = query.lower().split()
        found = index[words[0]] if words else ()
        for word in words[1:]:
            found = [number for number in found if number in index[word]]
        results.append(sorted(found))
    return results
