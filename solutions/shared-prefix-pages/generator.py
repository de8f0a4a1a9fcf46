def pages_for(prompts, size):
    full = {tuple(p[:end]) for p in prompts for end in range(size, len(p) + 1, size)}
    return len(full) + sum(len(prompt) % size > 0 for prompt in prompts)


def generate(rng):
    pages, size, count = rng.randint(1, 12), rng.randint(1, 3), rng.randint(2, 12)
    stem, stored, calls = [rng.randrange(3) for _ in range(6)], {}, []
    label = "every prompt fits"
    for name in "abcdefghijkl"[:count]:
        if stored and rng.randrange(3) == 2:
            calls.append(["release", rng.choice(sorted(stored))])
            del stored[calls[-1][1]]
            continue
        tokens = stem[: rng.randint(0, 6)] + [rng.randrange(3) for _ in range(rng.randint(0, 3))]
        calls.append(["add", name, tokens])
        if pages_for([*stored.values(), tokens], size) <= pages:
            stored[name] = tokens
        else:
            label = "a prompt is refused"
    return {"label": label, "input": {"pages": pages, "page_size": size, "calls": calls}}
