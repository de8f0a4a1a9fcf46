"""Your query heads take turns among the key heads. Consecutive query heads should share one."""

import math

import torch


def grouped_query_attention(q, k, v, causal):
    _, heads, length, size = q.shape
    shared = heads // k.shape[1]
    k, v = (part.repeat(1, shared, 1, 1) for part in (k, v))
    scores = q @ k.mT / math.sqrt(size)
    if causal:
        future = torch.ones(length, length, dtype=torch.bool).triu(1)
        scores = scores.masked_fill(future, -math.inf)
    return scores.softmax(dim=-1) @ v
