"""Your hooks stay on the model when an exception is raised."""


def capture(model, names, x):
    layers, activations = dict(model.named_modules()), {name: [] for name in names}

    def recorder(name):
        return lambda layer, inputs, output: activations[name].append(output.detach().clone())

    handles = [layers[name].register_forward_hook(recorder(name)) for name in names]
    output = model(x)
    for handle in handles:
        handle.remove()
    return output, activations
