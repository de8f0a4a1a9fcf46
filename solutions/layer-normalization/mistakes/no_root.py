"""You divide by the variance, which has the units of x squared. What should the divisor be?"""


def layer_norm(x, gamma, beta, epsilon):
    mean = x.mean(axis=-1, keepdims=True)
    variance = x.var(axis=-1, keepdims=True)
    normalised = (x - mean) / (variance + epsilon)
    return gamma * normalised + beta
