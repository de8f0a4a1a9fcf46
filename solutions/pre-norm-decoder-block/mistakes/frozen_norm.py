"""Your values are right, but some of the parameters get no gradient, and would never be trained.
Look for `requires_grad=False`, a buffer or `detach()`."""

from torch import nn


class DecoderBlock(nn.Module):
    def __init__(self, width, heads, hidden):
        super().__init__()
        self.heads, self.size = heads, width // heads
        self.norm1, self.norm2 = nn.LayerNorm(width), nn.LayerNorm(width)
        self.norm2.requires_grad_(False)
        self.qkv = nn.Linear(width, 3 * width, bias=False)
        self.proj = nn.Linear(width, width, bias=False)
        self.up = nn.Linear(width, hidden, bias=False)
        self.down = nn.Linear(hidden, width, bias=False)

    def attend(self, x):
        parts = self.qkv(x).unflatten(-1, (3, self.heads, self.size))
        q, k, v = parts.permute(2, 0, 3, 1, 4)
        mixed = nn.functional.scaled_dot_product_attention(q, k, v, is_causal=True)
        return self.proj(mixed.transpose(1, 2).reshape(x.shape))

    def feed(self, x):
        return self.down(nn.functional.gelu(self.up(x)))

    def forward(self, x):
        h = x + self.attend(self.norm1(x))
        return h + self.feed(self.norm2(h))
