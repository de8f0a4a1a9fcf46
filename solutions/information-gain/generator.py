def generate(rng):
    categories = rng.sample(range(-3, 10), rng.randint(2, 5))
    classes = rng.choice([[0, 1], [-1, 1], [0, 1, 2], rng.sample(range(-5, 20), 4)])
    usual = {category: rng.choice(classes) for category in categories}
    feature = rng.choices(categories, k=rng.randint(5, 20))
    labels = [usual[value] if rng.random() < 0.4 else rng.choice(classes) for value in feature]
    return {"feature": feature, "labels": labels}
