import math


def generate(rng):
    rows, size = rng.randint(1, 4), rng.randint(1, 6)
    digits = [rng.choice([None, 2]) for _ in range(3)]
    centres, masked = rng.choice([[0], [0, 900, -900, -990000]]), rng.random() < 0.4
    maximum, total, block = [], [], []
    for _ in range(rows):
        centre = rng.choice(centres)
        maximum.append(round(centre + rng.uniform(-3, 3), digits[0]))
        total.append(round(rng.uniform(1, 9), digits[1]))
        block.append([round(centre + rng.uniform(-3, 3), digits[2]) for _ in range(size)])
        if masked and rng.random() < 0.4:
            maximum[-1], total[-1] = -math.inf, 0
        elif masked:
            block[-1][rng.randrange(size)] = -math.inf
    is_empty = masked and rng.random() < 0.3
    if is_empty:
        maximum[0], total[0], block[0] = -math.inf, 0, [-math.inf] * size
    label = "floats" if all(digits) else "mixed types" if any(digits) else "integers"
    label += " at large offsets" if len(centres) > 1 else ""
    return {
        "label": label + (", with masked scores or fresh rows" if masked else ""),
        "input": {"maximum": maximum, "total": total, "block": block},
        "meant": is_empty,
    }
