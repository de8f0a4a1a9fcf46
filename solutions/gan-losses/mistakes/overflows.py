"""A large logit makes your loss infinite, though the true loss is about the size of the logit."""

import numpy as np


def cross_entropy(logits, target):
    return np.mean(np.log(1 + np.exp(logits)) - target * logits)


def gan_losses(real_logits, fake_logits, smoothing):
    discriminator = cross_entropy(real_logits, 1 - smoothing) + cross_entropy(fake_logits, 0)
    return discriminator, cross_entropy(fake_logits, 1)
