def draw_array(rng, shape, digits):
    if not shape:
        return round(rng.uniform(-3, 3), digits)
    return [draw_array(rng, shape[1:], digits) for _ in range(shape[0])]


def generate(rng):
    shape = [rng.randint(2, 3), *(2 for _ in range(rng.randint(0, 2)))]
    a, b = list(shape), list(shape)
    for axis in range(len(shape)):
        rng.choice([[*shape], a, b])[axis] = 1
    for operand in (a, b):
        while operand[:1] == [1] and rng.random() < 0.7:
            del operand[0]
    shapes = {"a": a, "b": b, "upstream": shape}
    label = "as many axes on both sides" if len(a) == len(b) else "axes added in front"
    return {"label": label, "input": {name: draw_array(rng, s, 1) for name, s in shapes.items()}}
