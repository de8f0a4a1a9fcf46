def generate(rng):
    kv_heads, shared, scale = rng.randint(1, 8), rng.randint(1, 4), rng.choice([1, 1, 32])
    inputs = {
        "vocab": rng.randint(1, 1000 * scale),
        "width": kv_heads * shared * rng.randint(1, 4 * scale),
        "layers": rng.randint(1, 12),
        "heads": kv_heads * shared,
        "kv_heads": kv_heads,
        "hidden": rng.randint(1, 200 * scale),
        "tied": rng.random() < 0.5,
        "context": rng.randint(1, 500 * scale),
        "value_bytes": rng.choice([1, 2, 4]),
    }
    label = "tied embeddings" if inputs["tied"] else "a separate output matrix"
    return {"label": label + (" and shared key heads" if shared > 1 else ""), "input": inputs}
