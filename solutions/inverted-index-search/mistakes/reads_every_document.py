"""Your answers are right, but too slow even when every word of a query is rare. Read the documents
once, and note for each word which of them have it. A query then has no need to look at the rest.
"""

TOO_SLOW_ON = ["many queries of rare words", "many queries with common words too"]


def search(documents, queries):
    words = [set(document.lower().split()) for document in documents]
    return [
        [number for number, own in enumerate(words) if wanted and wanted <= own]
        for wanted in (set(query.lower().split()) for query in queries)
    ]
