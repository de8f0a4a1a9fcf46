"""You always divide by `k`. Divide by the number of relevant documents where that is smaller."""

from statistics import mean


def average_precision(documents, relevant, k):
    ranks = [rank for rank, document in enumerate(documents[:k], 1) if document in relevant]
    return sum(found / rank for found, rank in enumerate(ranks, 1)) / k


def compare_searches(index, judgements, k, constant):
    scores = {"keyword": [], "fuzzy": [], "hybrid": []}
    for query, relevant in judgements:
        if not relevant:
            continue
        keyword, fuzzy = keyword_search(index, query), fuzzy_search(index, query)
        for name, rankings in zip(scores, [[keyword], [fuzzy], [keyword, fuzzy]]):
            documents = [document for document, _, _ in fuse(index, rankings, constant)]
            scores[name].append(average_precision(documents, relevant, k))
    return {name: mean(values) if values else 0 for name, values in scores.items()}
