"""Your lowest code is one too high. The range has one more negative code than positive ones."""


def fake_quantise(x, scale, bits):
    scale, half = scale[:, None], 2 ** (bits - 1)
    v = (x / scale).clamp(1 - half, half - 1)
    return (v + (v.round() - v).detach()) * scale
