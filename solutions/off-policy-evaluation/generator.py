def generate(rng):
    n, k = rng.randint(1, 6), rng.randint(1, 4)
    policy = []
    for _ in range(n):
        cuts = [0, *sorted(rng.randint(0, 20) for _ in range(k - 1)), 20]
        policy.append([(cuts[i + 1] - cuts[i]) / 20 for i in range(k)])
    clicks = rng.choice([True, False])
    cap = rng.choice([None, 1, 2.5])
    return {
        "label": ("clicks" if clicks else "real rewards") + (" with a cap" if cap else ""),
        "input": {
            "actions": [rng.randrange(k) for _ in range(n)],
            "propensities": [rng.randint(3, 70) / 100 for _ in range(n)],
            "rewards": [rng.randint(0, 1) if clicks else rng.randint(-30, 50) / 10 for _ in policy],
            "policy": policy,
            "predicted": [[rng.randint(0, 10) / 10 for _ in row] for row in policy],
            "cap": cap,
        },
    }
