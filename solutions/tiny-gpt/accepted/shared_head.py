import torch
from torch import nn


class TinyGPT(nn.Module):
    def __init__(self, vocab, context, width, heads, layers):
        super().__init__()
        self.heads = heads
        self.embed, self.position = nn.Embedding(vocab, width), nn.Embedding(context, width)
        sizes = {"qkv": (1, 3), "proj": (1, 1), "up": (1, 2), "down": (2, 1)}
        self.blocks = nn.ModuleList(
            nn.ModuleDict(
                {
                    name: nn.Linear(a * width, b * width, bias=False)
                    for name, (a, b) in sizes.items()
                }
            )
            for _ in range(layers)
        )
        self.head = nn.Linear(width, vocab, bias=False)
        self.head.weight = self.embed.weight

    def norm(self, x):
        return x * (torch.linalg.vecdot(x, x)[..., None] / x.shape[-1] + 1e-5).rsqrt()

    def forward(self, tokens):
        length = tokens.shape[1]
        x = self.embed.weight[tokens] + self.position.weight[:length]
        mask = torch.ones(length, length).tril().log()
        for block in self.blocks:
            parts = block["qkv"](self.norm(x)).chunk(3 * self.heads, 2)
            heads = (parts[head :: self.heads] for head in range(self.heads))
            found = [(q @ k.mT / q.shape[2] ** 0.5 + mask).softmax(2) @ v for q, k, v in heads]
            x = x + block["proj"](torch.cat(found, 2))
            z = block["up"](self.norm(x))
            x = x + block["down"](z * torch.special.ndtr(z))
        return self.head(self.norm(x))
