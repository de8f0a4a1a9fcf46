def numbers(rng, shape, digits, low=-3, high=3):
    if not shape:
        return round(rng.uniform(low, high), digits)
    return [numbers(rng, shape[1:], digits, low, high) for _ in range(shape[0])]


def generate(rng):
    batch, steps, vocabulary = rng.randint(1, 3), rng.randint(2, 5), rng.randint(2, 5)
    prompts = [rng.randint(1, steps - 1) for _ in range(batch)]
    lengths = [min(steps, prompt + rng.randint(1, 3)) for prompt in prompts]
    inputs = {
        "logits": numbers(rng, (batch, steps, vocabulary), 1),
        "tokens": [[rng.randrange(vocabulary) for _ in range(steps)] for _ in range(batch)],
        "prompt_lengths": prompts,
        "lengths": lengths,
    }
    label = "one row" if batch == 1 else "several rows"
    return {
        "label": label + (" with padding" if min(lengths) < steps else " without padding"),
        "input": inputs,
    }
