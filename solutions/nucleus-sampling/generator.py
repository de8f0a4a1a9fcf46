from itertools import pairwise


def generate(rng):
    rows, vocab, parts = rng.randint(1, 3), rng.randint(1, 9), rng.choice([10, 20, 100, 100])
    probs = []
    for _ in range(rows):
        cuts = sorted(rng.randint(0, parts) for _ in range(vocab - 1))
        probs.append([(b - a) / parts for a, b in pairwise([0, *cuts, parts])])
    # The last digits keep p and the uniforms away from every sum of hundredths.
    p = 1.0 if rng.random() < 0.1 else (10 * rng.randrange(100) + 5) / 1000
    uniforms = [(10 * rng.randrange(1000) + 3) / 10000 for _ in range(rows)]
    label = f"a {'low' if p < 0.5 else 'high'} threshold"
    tied = any(len(set(row)) < vocab for row in probs)
    return {
        "label": label + (" and equal probabilities" if tied else ""),
        "input": {"probs": probs, "p": p, "uniforms": uniforms},
    }
