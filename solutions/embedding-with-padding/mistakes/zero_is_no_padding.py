"""A padding index of 0 is treated as if there were no padding row. Zero is not None."""

import torch


class Embedding(torch.nn.Module):
    def __init__(self, count, width, padding_index):
        super().__init__()
        self.weight = torch.nn.Parameter(torch.zeros(count, width))
        self.padding = None if not padding_index else padding_index % count

    def forward(self, ids):
        vectors = self.weight[ids]
        if self.padding is None:
            return vectors
        return torch.where((ids == self.padding)[..., None], vectors.detach(), vectors)
