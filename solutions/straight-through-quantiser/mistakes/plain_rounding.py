"""No gradient reaches `x`, because the rounding's true derivative is zero."""


def fake_quantise(x, scale, bits):
    scale, half = scale[:, None], 2 ** (bits - 1)
    v = (x / scale).clamp(-half, half - 1)
    return v.round() * scale
