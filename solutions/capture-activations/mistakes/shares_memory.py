"""A recorded tensor is overwritten by the in-place layer that follows. It still shares memory
with the output.
"""

from contextlib import ExitStack


def capture(model, names, x):
    layers, activations = dict(model.named_modules()), {name: [] for name in names}

    def recorder(name):
        return lambda layer, inputs, output: activations[name].append(output.detach())

    with ExitStack() as stack:
        for name in names:
            stack.enter_context(layers[name].register_forward_hook(recorder(name)))
        return model(x), activations
