FORMULAS = {
    "a cubic": "{c} * np.sum(x ** 3) + np.prod(x)",
    "a squared sum": "(np.sum(x) - {c}) ** 2 * x[0]",
    "a wave": "np.sin({c} * x[0] * x[-1]) + x[-1] ** 2",
    "a smooth maximum": "np.log(np.sum(np.exp({c} * x)))",
    "a smooth length": "np.sqrt({c} + np.sum(x ** 2))",
}


def generate(rng):
    kind = rng.choice(list(FORMULAS))
    point, digits = rng.choice([("an integer point", None), ("a fractional point", 1)])
    inputs = {
        "formula": FORMULAS[kind].format(c=round(rng.uniform(0.3, 2), 1)),
        "x": [round(rng.uniform(-3, 3), digits) for _ in range(rng.randint(1, 5))],
        "h": rng.choice([0.1, 0.2, 0.3, 0.7, 0.05]),
    }
    return {"label": f"{kind}, at {point}", "input": inputs}
