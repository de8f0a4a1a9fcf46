import torch
from torch import nn


class MixtureOfExperts(nn.Module):
    def __init__(self, width, hidden, experts, k):
        super().__init__()
        self.k = k
        self.router = nn.Linear(width, experts, bias=False)
        self.up = nn.Parameter(torch.randn(experts, width, hidden))
        self.down = nn.Parameter(torch.randn(experts, hidden, width))

    def forward(self, x):
        logits, chosen = self.router(x).topk(self.k)
        gates = logits.softmax(dim=-1)
        inner = torch.einsum("btd,btkdh->btkh", x, self.up[chosen])
        active = nn.functional.silu(inner)
        return torch.einsum("btk,btkh,btkhd->btd", gates, active, self.down[chosen])
