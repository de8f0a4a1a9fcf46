import torch
from torch import nn


def vae_loss(x, mu, log_var, noise, decoder, beta):
    std = log_var.exp().sqrt()
    z = torch.addcmul(mu, std, noise)
    total = nn.functional.binary_cross_entropy_with_logits(z.mm(decoder), x, reduction="sum")
    divergence = torch.sum(0.5 * (std * std + mu * mu) - std.log() - 0.5)
    return (total + beta * divergence) / len(x), z
