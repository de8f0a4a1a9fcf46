def generate(rng):
    labels = [rng.choice([-1, 1]) for _ in range(rng.randint(2, 9))]
    digits = rng.choice([None, 1, 2, 3])
    skill, spread = rng.uniform(-0.5, 1.5), rng.choice([0.7, 1.5, 4])
    return {"y": labels, "scores": [round(rng.gauss(skill * y, spread), digits) for y in labels]}
