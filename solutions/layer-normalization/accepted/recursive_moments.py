def layer_norm(x, gamma, beta, epsilon):
    if x.ndim > 1:
        return [layer_norm(part, gamma, beta, epsilon) for part in x]
    values = x.tolist()
    mean = sum(values) / len(values)
    variance = sum((a - b) ** 2 for a in values for b in values) / (2 * len(values) ** 2)
    gain = (variance + epsilon) ** -0.5
    return [g * gain * (value - mean) + b for value, g, b in zip(values, gamma, beta)]
