def generate(rng):
    rows, columns, bits = rng.randint(1, 3), rng.randint(1, 4), rng.randint(2, 4)
    scale, half = [rng.randint(1, 15) / 10 for _ in range(rows)], 2 ** (bits - 1)

    def ratio():
        return rng.randint(-half - 2, half) + rng.choice([0.1, 0.3, 0.6, 0.8])

    x = [[round(step * ratio(), 2) for _ in range(columns)] for step in scale]
    return {"label": f"{bits} bits", "input": {"x": x, "scale": scale, "bits": bits}}
