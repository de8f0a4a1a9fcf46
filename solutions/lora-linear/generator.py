def numbers(rng, shape, digits, low=-3, high=3):
    if not shape:
        return round(rng.uniform(low, high), digits)
    return [numbers(rng, shape[1:], digits, low, high) for _ in range(shape[0])]


def generate(rng):
    fan_in, fan_out, rank = rng.randint(1, 4), rng.randint(1, 4), rng.randint(1, 3)
    leading = [rng.randint(1, 2) for _ in range(rng.randint(0, 2))]
    shapes = {
        "W": (fan_out, fan_in),
        "b": (fan_out,),
        "A": (rank, fan_in),
        "B": (fan_out, rank),
        "x": (*leading, fan_in),
    }
    inputs = {name: numbers(rng, shape, 1, -1.5, 1.5) for name, shape in shapes.items()}
    inputs["alpha"] = rng.choice([0.5, 1, 2, 2.5, 4])
    inputs["actions"] = rng.choices(["merge", "merge", "unmerge"], k=rng.randint(0, 4))
    if rng.random() > 0.7:
        inputs["b"] = None
    label = "a layer with a bias" if inputs["b"] else "a layer without a bias"
    ends_merged = inputs["actions"][-1:] == ["merge"]
    return {
        "label": label + (" that ends merged" if ends_merged else " that ends unmerged"),
        "input": inputs,
    }
