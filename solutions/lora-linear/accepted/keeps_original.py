import torch
from torch import nn


class LoRALinear(nn.Module):
    def __init__(self, base, rank, alpha):
        super().__init__()
        for parameter in base.parameters():
            parameter.requires_grad = False
        rows, columns = base.weight.shape
        self.base, self.alpha = base, alpha
        self.original = base.weight.clone()
        self.A = nn.Parameter(torch.randn(rank, columns) / rank)
        self.B = nn.Parameter(torch.zeros(rows, rank))

    def adapted(self):
        return torch.addmm(self.original, self.B, self.A, alpha=self.alpha / len(self.A))

    def forward(self, x):
        return nn.functional.linear(x, self.adapted(), self.base.bias)

    def merge(self):
        self.base.weight.copy_(self.adapted().detach())

    def unmerge(self):
        self.base.weight.copy_(self.original)
