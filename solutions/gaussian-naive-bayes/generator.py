KINDS = {
    "integers": (None, None),
    "integer training rows with fractional new rows": (None, 1),
    "fractional training rows with integer new rows": (1, None),
    "fractions": (2, 2),
    "new rows far from every class": (1, 1),
    "features with a large offset": (None, None),
    "a second fit forgets the first": (None, None),
}
REFIT = """\
model = GaussianNaiveBayes(epsilon)
model.fit(X + 1, y + 1)
model.fit(X, y)
model.predict_proba(X_new)
"""


def generate(rng):
    label, features = rng.choice(list(KINDS)), rng.randint(1, 3)
    offset = 10**7 if "offset" in label else 0

    def row(reach, digits):
        return [round(offset + rng.uniform(-reach, reach), digits) for _ in range(features)]

    classes = rng.choice([[0, 1], [1, -1], [8, 1, -2]])
    while True:
        y = [rng.choice(classes) for _ in range(rng.randint(1, 9))]
        # Classes of different sizes cannot tie by symmetry, which rounding would then settle.
        if len({y.count(each) for each in y}) == len(set(y)):
            break
    inputs = {
        "X": [row(4, KINDS[label][0]) for _ in y],
        "y": y,
        "epsilon": rng.choice([0.5, 0.1, 0.01]),
        "X_new": [
            row(300 if "far" in label else 3, KINDS[label][1]) for _ in range(rng.randint(1, 3))
        ],
    }
    if "second fit" in label:
        return {"label": label, "input": inputs, "script": REFIT}
    return {"label": label, "input": inputs}
