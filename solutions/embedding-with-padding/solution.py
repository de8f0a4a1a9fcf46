import torch


class Embedding(torch.nn.Module):
    def __init__(self, count, width, padding_index):
        super().__init__()
        self.weight = torch.nn.Parameter(torch.zeros(count, width))
        self.padding = None if padding_index is None else padding_index % count

    def forward(self, ids):
        vectors = self.weight[ids]
        if self.padding is None:
            return vectors
        return torch.where((ids == self.padding)[..., None], vectors.detach(), vectors)
