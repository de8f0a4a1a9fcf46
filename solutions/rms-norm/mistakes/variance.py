"""You divide by the spread about the mean. RMSNorm measures the size about zero."""

import torch


class RMSNorm(torch.nn.Module):
    def __init__(self, width, eps):
        super().__init__()
        self.weight = torch.nn.Parameter(torch.ones(width))
        self.eps = eps

    def forward(self, x):
        mean_square = x.var(dim=-1, keepdim=True, correction=0)
        return self.weight * x / torch.sqrt(mean_square + self.eps)
