import torch
from torch import nn


class CrossAttention(nn.Module):
    def __init__(self, width, memory_width, heads):
        super().__init__()
        self.size = width // heads
        for name, inputs in zip("qkvo", (width, memory_width, memory_width, width)):
            self.add_module(f"{name}_proj", nn.Linear(inputs, width, bias=False))

    def read(self, x, memory):
        parts = self.q_proj(x), self.k_proj(memory), self.v_proj(memory)
        heads = zip(*(part.double().split(self.size, 1) for part in parts))
        found = [(q @ k.T * self.size**-0.5).softmax(1) @ v for q, k, v in heads]
        return self.o_proj(torch.cat(found, 1).float())

    def forward(self, x, memory, padding):
        return torch.stack([self.read(a, b[~pad]) for a, b, pad in zip(x, memory, padding)])
