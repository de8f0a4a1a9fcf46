def transformer_counts(vocab, width, layers, heads, kv_heads, hidden, tied, context, value_bytes):
    kv_width = kv_heads * (width // heads)
    matrices = width * (2 * width + 2 * kv_width + 3 * hidden)
    norms = (2 * layers + 1) * width
    table = vocab * width
    attention = 2 * context * width
    return {
        "parameters": layers * matrices + norms + (table if tied else 2 * table),
        "flops": 2 * (layers * (matrices + attention) + table),
        "cache_bytes": 2 * layers * context * kv_width * value_bytes,
    }
