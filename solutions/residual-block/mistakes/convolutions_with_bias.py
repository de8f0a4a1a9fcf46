"""The output is right, but each convolution trains a bias, which the normalisation cancels.
`nn.Conv2d` has one unless you say otherwise."""

from torch import nn


def convolution(inputs, outputs, size, stride, padding):
    return nn.Conv2d(inputs, outputs, size, stride, padding)


class ResidualBlock(nn.Module):
    def __init__(self, in_channels, out_channels, stride):
        super().__init__()
        self.conv1 = convolution(in_channels, out_channels, 3, stride, 1)
        self.conv2 = convolution(out_channels, out_channels, 3, 1, 1)
        self.norm1, self.norm2 = nn.BatchNorm2d(out_channels), nn.BatchNorm2d(out_channels)
        self.shortcut = self.norm_skip = nn.Identity()
        if stride != 1 or in_channels != out_channels:
            self.shortcut = convolution(in_channels, out_channels, 1, stride, 0)
            self.norm_skip = nn.BatchNorm2d(out_channels)

    def forward(self, x):
        hidden = self.norm1(self.conv1(x)).relu()
        main = self.norm2(self.conv2(hidden))
        return (main + self.norm_skip(self.shortcut(x))).relu()
