KINDS = {
    "ordinary logits": [4],
    "probabilities very near 0 or 1": [4, 60],
    "logits that can overflow": [4, 3000],
    "the largest logits": [4, 1e6],
}


def generate(rng):
    label, digits = rng.choice(list(KINDS)), rng.choice([None, 1])
    y = [rng.randint(0, 1) for _ in range(rng.randint(1, 8))]
    logits = [round(rng.uniform(-1, 1) * rng.choice(KINDS[label]), digits) for _ in y]
    return {"label": label, "input": {"logits": logits, "y": y}}
