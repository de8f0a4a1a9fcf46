"""You choose a position among the earlier items only. The new item counts too."""


def reservoir_sample(items, k, uniforms):
    reservoir = []
    for i, item in enumerate(items):
        if i < k:
            reservoir.append(item)
            continue
        slot = int(next(uniforms) * i)
        if slot < k:
            reservoir[slot] = item
    return reservoir
