"""With no response token, `backward()` fails on your result. A new tensor is not part of the graph:
let the zero come from `logits`."""

import torch
from torch import nn


def sft_loss(logits, tokens, prompt_lengths, lengths):
    losses = nn.functional.cross_entropy(logits[:, :-1].mT, tokens[:, 1:], reduction="none")
    positions = torch.arange(1, tokens.shape[1])
    response = (positions >= prompt_lengths[:, None]) & (positions < lengths[:, None])
    return losses[response].mean() if response.any() else torch.tensor(0.0)
