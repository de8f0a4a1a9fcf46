def generate(rng):
    count = rng.randint(1, 4)
    label = rng.choice(["several items and refunds", "rows of unknown orders"])
    highest = count + (label == "rows of unknown orders")
    orders = [[order, rng.choice("abc")] for order in rng.sample(range(1, count + 1), count)]
    items, refunds = (
        [[rng.randint(1, highest), step * rng.randint(0, 5)] for _ in range(rng.randint(0, most))]
        for step, most in [(100, 7), (35, 4)]
    )
    return {"label": label, "input": {"orders": orders, "items": items, "refunds": refunds}}
