def generate(rng):
    k = rng.randint(2, 5)
    names = [f"p{number}" for number in rng.sample(range(1, 40), rng.randint(k, 9))]
    patients = names + rng.choices(names, k=rng.randint(0, 14))
    rng.shuffle(patients)
    tied = len({patients.count(name) for name in names}) < len(names)
    label = "patients with equally many scans" if tied else "patients of different sizes"
    return {"label": label, "input": {"patients": patients, "k": k}}
