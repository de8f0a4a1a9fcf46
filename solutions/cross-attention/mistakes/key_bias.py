"""Your values are right, but the module trains more parameters than the statement names. A bias on
the keys cancels in the softmax, and is still a parameter."""

import math

from torch import nn


class CrossAttention(nn.Module):
    def __init__(self, width, memory_width, heads):
        super().__init__()
        self.heads, self.size = heads, width // heads
        self.q_proj = nn.Linear(width, width, bias=False)
        self.k_proj = nn.Linear(memory_width, width)
        self.v_proj = nn.Linear(memory_width, width, bias=False)
        self.o_proj = nn.Linear(width, width, bias=False)

    def forward(self, x, memory, padding):
        q, k, v = (
            part.unflatten(-1, (self.heads, self.size)).transpose(1, 2)
            for part in (self.q_proj(x), self.k_proj(memory), self.v_proj(memory))
        )
        scores = q @ k.mT / math.sqrt(self.size)
        ignored = padding[:, None, None, :]
        empty = ignored.all(dim=-1, keepdim=True)
        weights = scores.masked_fill(ignored & ~empty, -math.inf).softmax(dim=-1)
        mixed = weights.masked_fill(empty, 0) @ v
        return self.o_proj(mixed.transpose(1, 2).reshape(x.shape))
