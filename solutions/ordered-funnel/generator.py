def generate(rng):
    size, length = rng.randint(1, 10), rng.randint(1, 3)
    label = rng.choice(["distinct steps", "steps that may repeat"])
    names = ["view", "cart", "buy"][: max(2, length)]
    steps = names if label == "distinct steps" else [rng.choice(names) for _ in range(length)]
    events = [
        [rng.randint(1, 2), f"2024-07-0{rng.randint(1, 6)}", rng.choice(names)] for _ in range(size)
    ]
    return {"label": label, "input": {"events": events, "steps": steps}}
