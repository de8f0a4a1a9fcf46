from collections import defaultdict


def search(documents, queries):
    index = defaultdict(dict)  # A dict keeps its keys in order, so nothing needs sorting.
    for number, document in enumerate(documents):
        for word in document.lower().split():
            index[word][number] = None

    def matches(query):
        postings = [index[word] for word in query.lower().split()]
        found = []
        for number in min(postings, key=len) if postings else ():
            for each in postings:
                if number not in each:
                    break
            else:
                found.append(number)
        return found

    return list(map(matches, queries))
