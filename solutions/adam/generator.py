def generate(rng):
    size = rng.randint(1, 3)
    digits, scale = rng.choice([(None, 6), (2, 3), (3, 0.1)])
    return {
        "params": [round(rng.uniform(-3, 3), digits) for _ in range(size)],
        "gradients": [
            [round(rng.uniform(-scale, scale), digits) for _ in range(size)]
            for _ in range(rng.randint(2, 6))
        ],
        "learning_rate": rng.choice([0.01, 0.05, 0.2, 0.5]),
        "beta1": rng.choice([0.5, 0.8, 0.9]),
        "beta2": rng.choice([0.7, 0.95, 0.99, 0.999]),
        "epsilon": rng.choice([1e-8, 0.001, 0.1, 0.5]),
    }
