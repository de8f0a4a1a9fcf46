import cmath


def apply_rope(x, positions, base, interleaved):
    heads = x.tolist()
    for head in heads:
        for vector, position in zip(head, positions.tolist()):
            half = len(vector) // 2
            for i in range(half):
                a, b = (2 * i, 2 * i + 1) if interleaved else (i, i + half)
                z = complex(vector[a], vector[b]) * cmath.exp(1j * position * base ** (-i / half))
                vector[a], vector[b] = z.real, z.imag
    return heads
