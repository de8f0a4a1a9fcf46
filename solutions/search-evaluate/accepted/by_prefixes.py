def compare_searches(index, judgements, k, constant):
    judged = [(query, set(relevant)) for query, relevant in judgements if len(relevant)]
    systems = {"keyword": [keyword_search], "fuzzy": [fuzzy_search]}
    systems["hybrid"] = [fuzzy_search, keyword_search]
    means = dict.fromkeys(systems, 0.0)
    for name, searches in systems.items():
        for query, relevant in judged:
            top = [hit[0] for hit in fuse(index, [s(index, query) for s in searches], constant)][:k]
            for document in relevant.intersection(top):
                prefix = top[: top.index(document) + 1]
                precision = len(relevant.intersection(prefix)) / len(prefix)
                means[name] += precision / min(len(relevant), k) / len(judged)
    return means
