def capture(model, names, x):
    known, log = dict(model.named_modules()), []
    layers = [known[name] for name in names]

    def record(layer, _, output):
        log.append((layer, output.data.clone()))

    handles = [layer.register_forward_hook(record) for layer in layers]
    try:
        output = model(x)
    finally:
        for handle in handles:
            handle.remove()
    return output, {name: [y for layer, y in log if layer is known[name]] for name in names}
