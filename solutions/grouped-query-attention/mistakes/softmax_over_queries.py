"""Your weights add up to 1 over the queries. They should do so over the keys."""

import math

import torch


def grouped_query_attention(q, k, v, causal):
    _, heads, length, size = q.shape
    shared = heads // k.shape[1]
    k, v = (part.repeat_interleave(shared, dim=1) for part in (k, v))
    scores = q @ k.mT / math.sqrt(size)
    if causal:
        future = torch.ones(length, length, dtype=torch.bool).triu(1)
        scores = scores.masked_fill(future, -math.inf)
    return scores.softmax(dim=-2) @ v
