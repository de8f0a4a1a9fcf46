"""Your answers are right, and queries of rare words are fast enough, but common words make them
too slow. Start from the word that the fewest documents have, and only look those documents up
under the other words.
"""

from collections import defaultdict

TOO_SLOW_ON = ["many queries with common words too"]


def search(documents, queries):
    index = defaultdict(set)
    for number, document in enumerate(documents):
        for word in document.lower().split():
            index[word].add(number)
    postings = ([index[word] for word in query.lower().split()] for query in queries)
    return [sorted(set.intersection(*each)) if each else [] for each in postings]
