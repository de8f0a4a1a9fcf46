import torch
from torch import nn


class RMSNorm(nn.Module):
    def __init__(self, width, eps):
        super().__init__()
        self.weight = nn.Parameter(torch.ones(width))
        self.width, self.extra = width, (width * eps) ** 0.5

    def forward(self, x):
        # One more coordinate adds eps to the mean square.
        length = nn.functional.pad(x, (0, 1), value=self.extra).norm(dim=-1).unsqueeze(-1)
        return x / length * self.width**0.5 * self.weight
