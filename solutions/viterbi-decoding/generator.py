def distribution(rng, size, sparse):
    weights = [rng.randint(1, 9) for _ in range(size)]
    if sparse and size > 1:
        weights[rng.randrange(size)] = 0
    percents = [100 * weight // sum(weights) for weight in weights]
    percents[percents.index(max(percents))] += 100 - sum(percents)
    return [percent / 100 for percent in percents]


def generate(rng):
    states, symbols, steps = rng.randint(1, 4), rng.randint(1, 4), rng.randint(1, 12)
    sparse = rng.random() > 0.6
    inputs = {
        "initial": distribution(rng, states, sparse),
        "transition": [distribution(rng, states, sparse) for _ in range(states)],
        "emission": [distribution(rng, symbols, False) for _ in range(states)],
        "observations": [rng.randrange(symbols) for _ in range(steps)],
    }
    label = "some moves are impossible" if sparse and states > 1 else "every move is possible"
    return {"label": label, "input": inputs}
