"""You remove the evicted item and append the new one. It should take the same slot."""


def reservoir_sample(items, k, uniforms):
    reservoir = []
    for i, item in enumerate(items):
        if i < k:
            reservoir.append(item)
            continue
        slot = int(next(uniforms) * (i + 1))
        if slot < k:
            del reservoir[slot]
            reservoir.append(item)
    return reservoir
