from torch import nn
from torch.nn import functional


def block(width):
    attention = {"qkv": nn.Linear(width, 3 * width), "out": nn.Linear(width, width)}
    mlp = nn.Sequential(nn.Linear(width, 4 * width), nn.GELU(), nn.Linear(4 * width, width))
    norms = {name: nn.LayerNorm(width) for name in ("norm1", "norm2")}
    return nn.ModuleDict({"attention": nn.ModuleDict(attention), "mlp": mlp, **norms})


class GPT(nn.Module):
    def __init__(self, vocabulary, context, width, heads, depth):
        super().__init__()
        self.tokens, self.positions = nn.Embedding(vocabulary, width), nn.Embedding(context, width)
        self.blocks = nn.ModuleList(block(width) for _ in range(depth))
        self.norm, self.heads = nn.LayerNorm(width), heads

    def forward(self, tokens):
        x = self.tokens(tokens) + self.positions.weight[: tokens.shape[1]]
        for each in self.blocks:
            qkv = each.attention.qkv(each.norm1(x)).unflatten(2, (3, self.heads, -1))
            mixed = functional.scaled_dot_product_attention(
                *qkv.permute(2, 0, 3, 1, 4), is_causal=True
            )
            x = x + each.attention.out(mixed.transpose(1, 2).flatten(2))
            x = x + each.mlp(each.norm2(x))
        return functional.linear(self.norm(x), self.tokens.weight)
