import math
from statistics import fmean


def surprise(z):
    return math.log1p(math.exp(-z)) if z > 0 else math.log1p(math.exp(z)) - z


def gan_losses(real_logits, fake_logits, smoothing):
    real = fmean((1 - smoothing) * surprise(z) + smoothing * surprise(-z) for z in real_logits)
    return real + fmean(map(surprise, -fake_logits)), fmean(map(surprise, fake_logits))
