import torch
from torch import nn


class Filters(nn.Module):
    def __init__(self, inputs, outputs, size):
        super().__init__()
        self.weight = nn.Parameter(torch.zeros(outputs, inputs, size, size))
        self.normalise = nn.BatchNorm2d(outputs)

    def forward(self, x, step):
        size = self.weight.shape[-1]
        windows = nn.functional.pad(x, [size // 2] * 4).unfold(2, size, step).unfold(3, size, step)
        return self.normalise(torch.einsum("ncijab,fcab->nfij", windows, self.weight).contiguous())


class ResidualBlock(nn.Module):
    def __init__(self, in_channels, out_channels, stride):
        super().__init__()
        self.stride = stride
        self.conv1 = Filters(in_channels, out_channels, 3)
        self.conv2 = Filters(out_channels, out_channels, 3)
        self.shortcut = Filters(in_channels, out_channels, 1)

    def forward(self, x):
        main = self.conv2(torch.relu(self.conv1(x, self.stride)), 1)
        is_plain = self.stride == 1 and main.shape == x.shape
        return torch.relu(main + (x if is_plain else self.shortcut(x, self.stride)))
