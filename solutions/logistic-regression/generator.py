import numpy as np

KINDS = {
    "integers": (None, None),
    "integer training rows with fractional new rows": (None, 1),
    "fractional training rows with integer new rows": (1, None),
    "fractions": (2, 2),
    "huge scores in prediction": (None, None),
    "a probability of exactly one half": (None, None),
    "a second fit forgets the first": (None, None),
}
REFIT = """\
model = LogisticRegression(learning_rate, iterations)
model.fit(X, 1 - y)
model.fit(X, y)
model.predict_proba(X_new)
"""


def generate(rng):
    label, features = rng.choice(list(KINDS)), rng.randint(1, 3)

    def rows(count, digits):
        return [[round(rng.uniform(-3, 3), digits) for _ in range(features)] for _ in range(count)]

    if "half" in label:
        # One step on balanced classes leaves the bias, and so the score of the origin, at zero.
        inputs = {"X": rows(2, None), "y": [0, 1], "learning_rate": 0.5, "iterations": 1}
        return {"label": label, "input": inputs | {"X_new": [[0] * features]}}
    while True:
        X = rows(rng.randint(1, 7), KINDS[label][0])
        inputs = {
            "X": X,
            "y": [rng.randint(0, 1) for _ in X],
            "learning_rate": rng.choice([0.5, 0.3, 0.1, 0.05, 0.02]),
            "iterations": rng.randint(1, 40),
            "X_new": rows(rng.randint(1, 4), KINDS[label][1]),
        }
        if "huge" in label:
            inputs["X_new"] = [[3000 * x for x in row] for row in inputs["X_new"]]
        # Where a score cancels to zero, rounding would pick the label.
        if np.abs(scores(**inputs)).min() > 1e-6:
            case = {"label": label, "input": inputs}
            return case | {"script": REFIT} if "second fit" in label else case


def scores(X, y, learning_rate, iterations, X_new):
    design = np.column_stack([X, np.ones(len(X))])
    theta = np.zeros(design.shape[1])
    for _ in range(iterations):
        theta -= learning_rate * (1 / (1 + np.exp(-design @ theta)) - y) @ design / len(X)
    return X_new @ theta[:-1] + theta[-1]
