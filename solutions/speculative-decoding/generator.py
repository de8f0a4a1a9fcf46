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
    return {
        "label": f"a draft of {'several tokens' if length > 1 else 'one token'}",
        "input": {"draft": draft, "q": q, "p": p, "uniforms": uniforms, "last": last},
    }
