def generate(rng):
    k, size = rng.randint(1, 8), rng.randint(0, 20)
    items = [rng.randint(0, 30) for _ in range(size)]
    label = "integers"
    if rng.random() > 0.7:
        items, label = [f"doc{item}" for item in items], "strings"
    # A last digit of 3 keeps each scaled draw away from whole numbers.
    uniforms = [(10 * rng.randint(0, 99) + 3) / 1000 for _ in range(size - k)]
    label += " that overflow the reservoir" if size > k else " that all fit"
    return {"label": label, "input": {"items": items, "k": k, "uniforms": uniforms}}
