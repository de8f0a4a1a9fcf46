import numpy as np


def ndcg(scores, relevance, k):
    discounts = np.log(2) / np.log(np.arange(scores.shape[1]) + 2)
    discounts[k:] = 0
    running = np.concatenate([[0], discounts.cumsum()])
    gains = np.expm1(relevance * np.log(2))

    def total(keys):
        start = (keys[:, None, :] > keys[:, :, None]).sum(2)
        end = (keys[:, None, :] >= keys[:, :, None]).sum(2)
        return (gains * (running[end] - running[start]) / (end - start)).sum(1)

    ideal = total(relevance)
    return (total(scores)[ideal > 0] / ideal[ideal > 0]).sum() / len(scores)
