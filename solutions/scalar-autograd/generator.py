# No form grows a value much, so a few steps stay in range.
FORMS = [
    "{0} + {1}",
    "{0} - {1}",
    "{0} * {1}.tanh()",
    "{0} / ({1} ** 2 + 1)",
    "2 / (1 + {0} * {0})",
    "1.5 - {0}",
    "-{0} / 2",
    "{0}.tanh().exp()",
    "({0} + 0.123).relu()",
    "a.relu()",
    "({0} ** 2 + 1) ** 0.5",
]


def generate(rng):
    kind, digits = rng.choice([("float", 2), ("integer", None)])
    leaves = {name: round(rng.uniform(-2, 2), digits) for name in "abc"[: rng.randint(1, 3)]}
    names, lines = list(leaves), []
    for name in [*"pqr"[: rng.randint(0, 3)], "y"]:
        lines.append(f"{name} = " + rng.choice(FORMS).format(names[-1], rng.choice(names)))
        names.append(name)
    return {
        "label": f"a random graph on {kind} leaves",
        "input": {"leaves": leaves, "program": "; ".join(lines)},
    }
