"""Your loss grows with the number of rows. Average over the batch."""

from torch import nn


def vae_loss(x, mu, log_var, noise, decoder, beta):
    z = mu + (log_var / 2).exp() * noise
    logits = z @ decoder
    reconstruction = (nn.functional.softplus(logits) - x * logits).sum(dim=1)
    divergence = (mu**2 + log_var.exp() - 1 - log_var).sum(dim=1) / 2
    return (reconstruction + beta * divergence).sum(), z
