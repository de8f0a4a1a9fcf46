def search(documents, queries):
    words, index = [set(document.lower().split()) for document in documents], {}
    for number, own in enumerate(words):
        for word in own:
            index.setdefault(word, []).append(number)

    def matches(wanted):
        candidates = min([index.get(word, ()) for word in wanted], key=len, default=())
        return [number for number in candidates if wanted <= words[number]]

    return [matches(set(query.lower().split())) for query in queries]
