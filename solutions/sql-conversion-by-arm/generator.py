def generate(rng):
    count, sales = rng.randint(1, 6), rng.randint(0, 7)
    label, arms = rng.choice([("two arms", "ab"), ("three arms", "abc")])

    def time():
        return f"2024-05-0{rng.randint(1, 2)} {rng.choice(['09', '15'])}:00"

    assignments = [[user, rng.choice(arms), time()] for user in range(count)]
    purchases = [[rng.randint(0, count), time()] for _ in range(sales)]
    return {"label": label, "input": {"assignments": assignments, "purchases": purchases}}
