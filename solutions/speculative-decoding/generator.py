from itertools import pairwise


def distribution(rng, vocab):
    cuts = sorted(rng.randint(0, 100) for _ in range(vocab - 1))
    return [(b - a) / 100 for a, b in pairwise([0, *cuts, 100])]


def generate(rng):
    length, vocab = rng.randint(1, 4), rng.randint(2, 5)
    q, p = ([distribution(rng, vocab) for _ in range(n)] for n in (length, length + 1))
    draft = [rng.choices(range(vocab), row)[0] for row in q]
    # The last digit keeps a uniform away from every ratio of hundredths.
    last, *uniforms = [(10 * rng.randrange(1000) + 3) / 10000 for _ in range(length + 1)]
    label = f"a draft of {'several tokens' if length > 1 else 'one token'}"
    if rng.random() < 0.15:
        label += ", starting with a very unlikely one"
        for row in q[0], p[0]:
            rare = rng.randint(1, 9) * 1e-8
            row[:] = [
                rare if token == draft[0] else (1 - rare) / (vocab - 1) for token in range(vocab)
            ]
    elif rng.random() < 0.15:
        label += ", starting with one that the large model rules out, and a uniform of 0"
        p[0] = distribution(rng, vocab - 1)
        p[0].insert(draft[0], 0.0)
        uniforms[0] = 0.0
    return {
        "label": label,
        "input": {"draft": draft, "q": q, "p": p, "uniforms": uniforms, "last": last},
    }
