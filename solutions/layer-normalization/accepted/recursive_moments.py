def layer_norm(x, gamma, beta, epsilon):
    if x.ndim > 1:
        return [layer_norm(part, gamma, beta, epsilon) for part in x]
    values = x.tolist()
    mean = sum(values) / len(values)
    mean_square = sum(value * value for value in values) / len(values)
    gain = (mean_square - mean * mean + epsilon) ** -0.5
    return [g * gain * value + (b - g * gain * mean) for value, g, b in zip(values, gamma, beta)]
