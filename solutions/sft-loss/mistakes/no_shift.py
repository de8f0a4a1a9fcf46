"""You score each token with the logits at its own position. Those predict the token after it."""

import torch
from torch import nn


def sft_loss(logits, tokens, prompt_lengths, lengths):
    losses = nn.functional.cross_entropy(logits[:, 1:].mT, tokens[:, 1:], reduction="none")
    positions = torch.arange(1, tokens.shape[1])
    response = (positions >= prompt_lengths[:, None]) & (positions < lengths[:, None])
    return losses[response].sum() / response.sum().clamp(min=1)
