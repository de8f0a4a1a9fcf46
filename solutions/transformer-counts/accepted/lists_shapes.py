import math


def transformer_counts(vocab, width, layers, heads, kv_heads, hidden, tied, context, value_bytes):
    d = width // heads
    block = [(width, count * d) for count in (heads, kv_heads, kv_heads, heads)]
    block += [(width, hidden), (width, hidden), (hidden, width)]
    stored = [(vocab, width), (width,)] + [*block, (width,), (width,)] * layers
    if not tied:
        stored.append((width, vocab))
    products = (block + [(d, context), (context, d)] * heads) * layers + [(width, vocab)]
    return {
        "parameters": sum(map(math.prod, stored)),
        "flops": sum(2 * rows * columns for rows, columns in products),
        "cache_bytes": math.prod((layers, 2, kv_heads, context, d, value_bytes)),
    }
