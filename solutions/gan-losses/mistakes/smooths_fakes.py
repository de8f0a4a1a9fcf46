"""You smooth the discriminator's target for the fakes too."""

import numpy as np


def cross_entropy(logits, target):
    return np.mean(np.logaddexp(0, logits) - target * logits)


def gan_losses(real_logits, fake_logits, smoothing):
    discriminator = cross_entropy(real_logits, 1 - smoothing) + cross_entropy(
        fake_logits, smoothing
    )
    return discriminator, cross_entropy(fake_logits, 1)
