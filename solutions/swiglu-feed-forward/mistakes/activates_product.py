"""You apply the activation after multiplying the projections. Only one of them goes through it."""

import torch
from torch import nn


class SwiGLU(nn.Module):
    def __init__(self, width, hidden):
        super().__init__()
        self.gate = nn.Linear(width, hidden, bias=False)
        self.up = nn.Linear(width, hidden, bias=False)
        self.down = nn.Linear(hidden, width, bias=False)

    def forward(self, x):
        gate, up = self.gate(x), self.up(x)
        return self.down(gate * torch.sigmoid(gate * up) * up)
