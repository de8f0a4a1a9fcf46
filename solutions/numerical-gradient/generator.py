FORMULAS = [
    "{c} * np.sum(x ** 3) + np.prod(x)",
    "np.sin({c} * x[0] * x[-1]) + x[1] ** 2",
    "np.log(np.sum(np.exp({c} * x)))",
    "np.sqrt({c} + np.sum(x ** 2))",
    "(np.sum(x) - {c}) ** 2 * x[0]",
    "np.tanh({c} * x[0] - x[1]) * x[-1]",
]


def generate(rng):
    digits = rng.choice([None, 1, 2])
    return {
        "formula": rng.choice(FORMULAS).format(c=round(rng.uniform(0.3, 2), 1)),
        "x": [round(rng.uniform(-3, 3), digits) for _ in range(rng.randint(2, 5))],
        "h": rng.choice([0.05, 0.1, 0.2, 0.3, 0.7]),
    }
