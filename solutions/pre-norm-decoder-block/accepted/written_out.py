import torch
from torch import nn


def normalise(x, layer):
    centred = x - x.mean(2, keepdim=True)
    return (
        centred / (centred.square().mean(2, keepdim=True) + 1e-5).sqrt() * layer.weight + layer.bias
    )


class DecoderBlock(nn.Module):
    def __init__(self, width, heads, hidden):
        super().__init__()
        self.heads = heads
        self.norm1, self.norm2 = nn.LayerNorm(width), nn.LayerNorm(width)
        sizes = {
            "qkv": (width, 3 * width),
            "proj": (width, width),
            "up": (width, hidden),
            "down": (hidden, width),
        }
        for name, size in sizes.items():
            self.add_module(name, nn.Linear(*size, bias=False))

    def forward(self, x):
        parts = self.qkv(normalise(x, self.norm1)).chunk(3 * self.heads, 2)
        mask = torch.ones(x.shape[1], x.shape[1]).tril().log()
        found = []
        for head in range(self.heads):
            q, k, v = parts[head :: self.heads]
            found.append((q @ k.mT / q.shape[2] ** 0.5 + mask).softmax(2) @ v)
        x = x + self.proj(torch.cat(found, 2))
        z = self.up(normalise(x, self.norm2))
        return x + self.down(z * (1 + torch.erf(z / 2**0.5)) / 2)
