"""Entries outside the range still pass a gradient to `x`. Only the rounding is to be skipped."""


def fake_quantise(x, scale, bits):
    scale, half = scale[:, None], 2 ** (bits - 1)
    v = x / scale
    return (v + (v.round().clamp(-half, half - 1) - v).detach()) * scale
