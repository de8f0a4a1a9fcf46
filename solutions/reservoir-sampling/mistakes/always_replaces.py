"""Every new item enters your reservoir. Its chance should fall as the stream grows."""


def reservoir_sample(items, k, uniforms):
    reservoir = []
    for i, item in enumerate(items):
        if i < k:
            reservoir.append(item)
            continue
        slot = int(next(uniforms) * k)
        if slot < k:
            reservoir[slot] = item
    return reservoir
