"""You return the sample sorted. Keep the order of the slots."""


def reservoir_sample(items, k, uniforms):
    reservoir = []
    for i, item in enumerate(items):
        if i < k:
            reservoir.append(item)
            continue
        slot = int(next(uniforms) * (i + 1))
        if slot < k:
            reservoir[slot] = item
    return sorted(reservoir)
