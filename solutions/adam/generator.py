KINDS = {
    "integer parameters and gradients": (None, None, 6),
    "integer parameters with fractional gradients": (None, 2, 3),
    "fractional parameters with integer gradients": (2, None, 6),
    "fractional parameters and gradients": (2, 2, 3),
    "small gradients": (2, 3, 0.1),
    "every step from the same parameters": (1, None, 6),
    "the arguments must stay unchanged": (1, 1, 3),
}
SCRIPTS = {
    "every step from the same parameters": """\
optimiser = Adam(learning_rate, beta1, beta2, epsilon)
[optimiser.step(np.array(params), gradient) for gradient in gradients]
""",
    "the arguments must stay unchanged": """\
moved = Adam(learning_rate, beta1, beta2, epsilon).step(params, gradients[0])
{"moved": moved, "params": params, "gradients": gradients}
""",
}


def generate(rng):
    label = rng.choice(list(KINDS))
    own_digits, digits, scale = KINDS[label]
    size = rng.randint(1, 3)
    inputs = {
        "params": [round(rng.uniform(-3, 3), own_digits) for _ in range(size)],
        "gradients": [
            [round(rng.uniform(-scale, scale), digits) for _ in range(size)]
            for _ in range(rng.randint(1, 6))
        ],
        "learning_rate": rng.choice([0.5, 0.2, 0.05, 0.01]),
        "beta1": rng.choice([0.5, 0.8, 0.9, 0.0]),
        "beta2": rng.choice([0.7, 0.95, 0.99, 0.999]),
        "epsilon": rng.choice([0.5, 0.1, 0.001, 1e-8]),
    }
    if label in SCRIPTS:
        return {"label": label, "input": inputs, "script": SCRIPTS[label]}
    return {"label": label, "input": inputs}
