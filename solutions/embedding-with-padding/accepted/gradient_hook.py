import torch
from torch import nn


class Embedding(nn.Module):
    def __init__(self, count, width, padding_index):
        super().__init__()
        self.weight = nn.Parameter(torch.randn(count, width))
        trained = torch.ones(count, 1)
        if padding_index is not None:
            trained[padding_index] = 0
        self.weight.register_hook(lambda gradient: gradient * trained)

    def forward(self, ids):
        return nn.functional.one_hot(ids, len(self.weight)).float() @ self.weight
