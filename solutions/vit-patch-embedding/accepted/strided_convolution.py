import torch
from torch import nn


class PatchEmbedding(nn.Module):
    def __init__(self, channels, patch, num_patches, width):
        super().__init__()
        self.filters = (width, channels, patch, patch)
        self.proj = nn.Linear(channels * patch**2, width)
        self.cls_token = nn.Parameter(torch.randn(width))
        self.position = nn.Parameter(torch.randn(1 + num_patches, width))

    def forward(self, images):
        filters = self.proj.weight.view(self.filters)
        maps = nn.functional.conv2d(images, filters, self.proj.bias, stride=self.filters[-1])
        sequences = [torch.vstack([self.cls_token, each.flatten(1).T]) for each in maps]
        return self.position + torch.stack(sequences)
