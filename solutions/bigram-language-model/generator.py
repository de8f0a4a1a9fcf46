def generate(rng):
    vocab = rng.randint(1, 6)
    used = rng.sample(range(vocab), rng.randint(max(1, vocab - 2), vocab))
    sequences = [rng.choices(used, k=rng.randint(0, 10)) for _ in range(rng.randint(1, 5))]
    alpha = rng.choice([0, 1, 2, 0.5, 0.01, 1.5])
    kind = "no" if alpha == 0 else "integer" if isinstance(alpha, int) else "fractional"
    return {
        "label": f"{kind} smoothing" + (" and unused ids" if len(used) < vocab else ""),
        "input": {"sequences": sequences, "vocab": vocab, "alpha": alpha},
    }
