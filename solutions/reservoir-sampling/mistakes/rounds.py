"""You round the scaled draw to the nearest slot, which is unfair to slot 0. Round it down."""


def reservoir_sample(items, k, uniforms):
    reservoir = []
    for i, item in enumerate(items):
        if i < k:
            reservoir.append(item)
            continue
        slot = round(next(uniforms) * (i + 1))
        if slot < k:
            reservoir[slot] = item
    return reservoir
