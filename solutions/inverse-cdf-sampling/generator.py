import itertools


def generate(rng):
    size, count = rng.randint(1, 10), rng.randint(1, 10)
    digits = rng.choice([None, 2])
    weights = [round(rng.uniform(1, 9), digits) * rng.choice([1, 1, 0]) for _ in range(size)]
    if not any(weights):
        weights[0] = 1
    if digits is None and rng.random() > 0.5:
        total = 2 ** sum(weights).bit_length()
        weights[-1] += total - sum(weights)
        edges = [0, *itertools.accumulate(weights[:-1])]
        uniforms = [rng.choice(edges) / total for _ in range(count)]
        return {
            "label": "draws exactly on boundaries",
            "input": {"weights": weights, "uniforms": uniforms},
            "meant": True,
        }
    edges = [total / sum(weights) for total in itertools.accumulate(weights)]
    clear = [u / 100 for u in range(100) if all(abs(u / 100 - edge) > 1e-6 for edge in edges)]
    label = "float weights" if digits else "integer weights"
    return {"label": label, "input": {"weights": weights, "uniforms": rng.choices(clear, k=count)}}
