def recall_and_mrr(scores, relevant, k):
    recall = reciprocal = 0
    for row, wanted in zip(scores, relevant):
        ranks = [1 + (row > row[i]).sum() + (row[:i] == row[i]).sum() for i in wanted]
        recall += sum(1 / len(ranks) for rank in ranks if rank <= k)
        reciprocal += max((1 / rank for rank in ranks if rank <= k), default=0)
    queries = sum(map(bool, relevant)) or 1
    return recall / queries, reciprocal / queries
