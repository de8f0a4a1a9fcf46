import math


def generate(rng):
    digits = rng.randint(1, 9)
    rate, inputs = rng.uniform(0.02, 0.98), {}
    for group in "ab":
        trials = rng.randint(1, 10**digits)
        successes = round(trials * rate + rng.uniform(-1, 1) * math.sqrt(trials))
        inputs[f"successes_{group}"] = min(max(successes, 0), trials)
        inputs[f"trials_{group}"] = trials
    alternative = rng.choice(["two-sided", "greater", "less"])
    label = f"{'large' if digits > 3 else 'small'} groups and the {alternative} alternative"
    return {"label": label, "input": inputs | {"alternative": alternative}}
