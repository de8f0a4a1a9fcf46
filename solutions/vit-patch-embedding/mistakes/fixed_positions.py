"""Your values are right, but some of the parameters get no gradient, and would never be trained.
Look for `requires_grad=False`, a buffer or `detach()`."""

import torch
from torch import nn


class PatchEmbedding(nn.Module):
    def __init__(self, channels, patch, num_patches, width):
        super().__init__()
        self.patch = patch
        self.proj = nn.Linear(channels * patch * patch, width)
        self.cls_token = nn.Parameter(torch.zeros(width))
        self.register_buffer("position", torch.zeros(num_patches + 1, width))

    def forward(self, images):
        batch, channels, height, width = images.shape
        p = self.patch
        grid = images.reshape(batch, channels, height // p, p, width // p, p)
        patches = grid.permute(0, 2, 4, 1, 3, 5).reshape(batch, -1, channels * p * p)
        first = self.cls_token.repeat(batch, 1, 1)
        return torch.cat([first, self.proj(patches)], dim=1) + self.position
