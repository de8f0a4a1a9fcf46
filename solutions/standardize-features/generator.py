def generate(rng):
    count, digits = rng.randint(3, 7), rng.choice([None, 1, 2])

    def column():
        centre, spread = rng.uniform(-20, 20), rng.choice([0, 1, 3, 30])
        values = [round(rng.gauss(centre, spread), digits) for _ in range(count)]
        return [round(value * 1e-4, 6) for value in values] if rng.random() < 0.1 else values

    while True:
        columns = [column() for _ in range(rng.randint(1, 4))]
        spans = [max(values) - min(values) for values in columns]
        if any(spans) and all(span == 0 or span > 1e-5 for span in spans):
            return {"X": [list(row) for row in zip(*columns)]}
