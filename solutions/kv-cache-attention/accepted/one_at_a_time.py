import torch
from torch import nn


class CachedAttention(nn.Module):
    def __init__(self, width, heads):
        super().__init__()
        self.heads = heads
        self.qkv = nn.Linear(width, 3 * width, bias=False)
        self.proj = nn.Linear(width, width, bias=False)

    def forward(self, x, keys, values):
        outputs = []
        for token in x.unbind(1):
            q, k, v = (
                part.reshape(len(x), self.heads, 1, -1) for part in self.qkv(token).chunk(3, 1)
            )
            keys = k if keys is None else torch.cat([keys, k], 2)
            values = v if values is None else torch.cat([values, v], 2)
            outputs.append(nn.functional.scaled_dot_product_attention(q, keys, values).flatten(1))
        return self.proj(torch.stack(outputs, 1)), keys, values
