"""Your sigmoid overflows on a very negative gate, so its gradient is NaN."""

import torch
from torch import nn


class LSTMCell(nn.Module):
    def __init__(self, input_size, hidden_size):
        super().__init__()
        self.weight_ih = nn.Parameter(torch.zeros(4 * hidden_size, input_size))
        self.weight_hh = nn.Parameter(torch.zeros(4 * hidden_size, hidden_size))
        self.bias = nn.Parameter(torch.zeros(4 * hidden_size))

    def forward(self, x, h, c):
        gates = x @ self.weight_ih.T + h @ self.weight_hh.T + self.bias
        i, f, g, o = gates.tensor_split(4, dim=1)
        new_c = c / (1 + (-f).exp()) + i.sigmoid() * g.tanh()
        return o.sigmoid() * new_c.tanh(), new_c
