from statistics import mean, variance


def generate(rng):
    offset = rng.choice([0, 0, 0, 1e8, 1e9, -1e9])
    digits = rng.choice([1, 2] if offset else [None, 1, 2])
    centre, spread = offset + rng.uniform(-20, 20), 2 if offset else rng.choice([1, 5, 40])
    while True:
        values = [round(rng.gauss(centre, spread), digits) for _ in range(rng.randint(2, 7))]
        answers = [f(values[:n]) for n in range(2, len(values) + 1) for f in (mean, variance)]
        # A large offset blurs the sixth decimal, which must not decide how the fourth rounds.
        if not offset or all(abs(answer * 1e4 % 1 - 0.5) > 0.1 for answer in answers):
            return {"values": values}
