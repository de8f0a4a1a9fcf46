def draw_array(rng, shape, digits):
    if not shape:
        return round(rng.uniform(-3, 3), digits)
    return [draw_array(rng, shape[1:], digits) for _ in range(shape[0])]


def generate(rng):
    shape = [rng.randint(1, 2) for _ in range(rng.randint(0, 2))]
    kind, digits = rng.choice([("fractions", 1), ("integers", None)])
    leaves = {name: draw_array(rng, shape, digits) for name in "ab"}
    names, lines = list(leaves), []
    for name in [*"pq"[: rng.randint(0, 2)], "y"]:
        lines.append(f"{name} = {rng.choice(['plus', 'times'])}({names[-1]}, {rng.choice(names)})")
        names.append(name)
    program = "; ".join([*lines, "y.backward()"])
    return {"label": f"a random graph on {kind}", "input": {"leaves": leaves, "program": program}}
