"""Your sample is right, but you hold too many items at once. Do not turn the stream into a list:
take one item at a time, and keep only the reservoir."""


def reservoir_sample(items, k, uniforms):
    reservoir = []
    for i, item in enumerate(list(items)):
        if i < k:
            reservoir.append(item)
            continue
        slot = int(next(uniforms) * (i + 1))
        if slot < k:
            reservoir[slot] = item
    return reservoir
