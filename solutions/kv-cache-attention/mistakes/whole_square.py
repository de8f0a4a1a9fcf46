"""Your values are right, but you compute a row of scores for each past token too. Only the new
tokens have queries: shift the causal mask by the length of the past."""

import math

import torch
from torch import nn


class CachedAttention(nn.Module):
    def __init__(self, width, heads):
        super().__init__()
        self.heads, self.size = heads, width // heads
        self.qkv = nn.Linear(width, 3 * width, bias=False)
        self.proj = nn.Linear(width, width, bias=False)

    def forward(self, x, past_keys, past_values):
        parts = self.qkv(x).unflatten(-1, (3, self.heads, self.size))
        q, keys, values = parts.permute(2, 0, 3, 1, 4)
        past = 0
        if past_keys is not None:
            past = past_keys.shape[2]
            keys = torch.cat([past_keys, keys], dim=2)
            values = torch.cat([past_values, values], dim=2)
        q = nn.functional.pad(q, (0, 0, past, 0))
        scores = q @ keys.mT / math.sqrt(self.size)
        future = torch.ones_like(scores, dtype=torch.bool).triu(1)
        mixed = scores.masked_fill(future, -math.inf).softmax(dim=-1) @ values
        return self.proj(mixed[:, :, past:].transpose(1, 2).reshape(x.shape)), keys, values
