import math

import torch
from torch import nn


class Linear(nn.Module):
    def __init__(self, in_features, out_features, bias, noise):
        super().__init__()
        self.register_parameter("weight", nn.Parameter(torch.empty(out_features, in_features)))
        with torch.no_grad():
            self.weight.copy_(noise).div_(math.sqrt(in_features / 2))
        if bias:
            self.register_parameter("bias", nn.Parameter(noise.new_zeros(out_features)))

    def forward(self, x):
        return (x.unsqueeze(-2) * self.weight).sum(-1) + getattr(self, "bias", 0)
