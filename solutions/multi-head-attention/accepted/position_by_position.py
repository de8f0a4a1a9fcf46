import torch
from torch import nn


class MultiHeadAttention(nn.Module):
    def __init__(self, width, heads):
        super().__init__()
        self.size = width // heads
        for name in "qkvo":
            self.add_module(f"{name}_proj", nn.Linear(width, width, bias=False))

    def forward(self, x, causal):
        rows = []
        for i in range(x.shape[1]):
            seen = x[:, : i + 1] if causal else x
            parts = self.q_proj(x[:, i : i + 1]), self.k_proj(seen), self.v_proj(seen)
            found = []
            for q, k, v in zip(*(part.double().split(self.size, 2) for part in parts)):
                weights = ((q * k).sum(2, keepdim=True) * self.size**-0.5).softmax(1)
                found.append((weights * v).sum(1))
            rows.append(self.o_proj(torch.cat(found, 1).float()))
        return torch.stack(rows, 1)
