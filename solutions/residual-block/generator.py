import numpy as np


def floats(rng, *shape, size=2, digits=2):
    values = [round(rng.uniform(-size, size), digits) for _ in range(np.prod(shape))]
    return np.reshape(values, shape).tolist()


def generate(rng):
    inputs, outputs, stride, batch = (rng.randint(1, 2) for _ in range(4))
    height = rng.randint(stride + 1, 3)
    width = rng.randint(3, 4) if batch * inputs == 1 else 3
    projects = stride != 1 or inputs != outputs
    label = "a projected skip branch" if projects else "an identity skip branch"
    # A tiny weight before a normalisation magnifies the rounding of float32.
    skip = [[[[rng.choice([-0.9, -0.6, 0.5, 0.8])]] for _ in range(inputs)] for _ in range(outputs)]
    case = {
        "in_channels": inputs,
        "out_channels": outputs,
        "stride": stride,
        "w1": floats(rng, outputs, inputs, 3, 3, size=1, digits=1),
        "w2": floats(rng, outputs, outputs, 3, 3, size=1, digits=1),
        "w_skip": skip if projects else None,
        "x": floats(rng, batch, inputs, height, width),
    }
    return {"label": label + (", strided" if stride > 1 else ""), "input": case}
