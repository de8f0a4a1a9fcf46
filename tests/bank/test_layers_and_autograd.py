import numpy as np
import pytest


@pytest.fixture
def torch():
    return pytest.importorskip("torch")


@pytest.fixture
def leaf(torch):
    return lambda values: torch.tensor(values, dtype=torch.float64, requires_grad=True)


def backward(output):
    """Send back the unequal weights that the judge uses."""
    output.backward(output.new_tensor(np.cos(np.arange(output.numel()))).reshape(output.shape))


def test_gelu_and_silu(agrees, torch, leaf):
    def oracle(x):
        functions = torch.nn.GELU(), torch.nn.GELU("tanh"), torch.nn.SiLU()
        return [function(leaf(x)) for function in functions]

    agrees("gelu-and-silu", oracle)


def test_linear_layer(agrees, torch, leaf):
    def oracle(noise, new_bias, x, upstream):
        gain = torch.nn.init.calculate_gain("relu")
        start = {"weight": noise * gain / np.sqrt(noise.shape[1])}
        tracked = {"x": leaf(x), "weight": leaf(start["weight"])}
        if new_bias is not None:
            start["bias"], tracked["bias"] = np.zeros(len(noise)), leaf(new_bias)
        output = torch.nn.functional.linear(*tracked.values())
        output.backward(leaf(upstream))
        gradients = {name: each.grad for name, each in tracked.items()}
        return {"start": start, "noise": noise, "output": output, "gradients": gradients}

    agrees("linear-layer", oracle)


def test_embedding_with_padding(agrees, torch, leaf):
    def oracle(count, width, padding_index, weight, ids):
        weight = leaf(weight)
        output = torch.nn.functional.embedding(torch.tensor(ids), weight, padding_index)
        backward(output)
        return {"output": output, "weight.grad": weight.grad}

    agrees("embedding-with-padding", oracle)


def test_rms_norm(agrees, torch, leaf):
    def oracle(width, eps, weight, x):
        weight, x = leaf(weight), leaf(x)
        output = torch.nn.functional.rms_norm(x, [width], weight, eps)
        backward(output)
        return {"output": output, "x.grad": x.grad, "weight.grad": weight.grad}

    agrees("rms-norm", oracle)


def test_batch_norm_module(agrees, torch, leaf):
    def oracle(momentum, eps, weight, bias, batches, training):
        model = torch.nn.BatchNorm1d(len(weight), eps, momentum).double()
        model.load_state_dict({"weight": leaf(weight), "bias": leaf(bias)}, strict=False)
        batches, outputs = leaf(batches.astype(np.float32)), []
        for x, mode in zip(batches, training, strict=True):
            outputs.append(model.train(mode)(x))
            backward(outputs[-1])
        return {
            "outputs": outputs,
            "running_mean": model.running_mean,
            "running_var": model.running_var,
            "buffers require a gradient": model.running_var.requires_grad,
            "batches.grad": batches.grad,
            "weight.grad": model.weight.grad,
            "bias.grad": model.bias.grad,
        }

    agrees("batch-norm-module", oracle)


def test_swiglu_feed_forward(agrees, torch, leaf):
    def oracle(width, hidden, W_gate, W_up, W_down, x):
        """SwiGLU is PyTorch's sigmoid GLU, times the gate."""
        x, gate, up, down = map(leaf, (x, W_gate, W_up, W_down))
        output = (torch.nn.functional.glu(x @ torch.cat([up, gate]).T) * (x @ gate.T)) @ down.T
        backward(output)
        tracked = {"x": x, "gate.weight": gate, "up.weight": up, "down.weight": down}
        return {"output": output} | {f"{name}.grad": each.grad for name, each in tracked.items()}

    agrees("swiglu-feed-forward", oracle)


def test_custom_autograd_function(agrees, leaf):
    def oracle(x, scale, limit, upstream):
        """The made-up gradient is the true one of a clamp."""
        signs, x, scale = leaf(np.copysign(1, x + 0.0)), leaf(x), leaf(scale)
        clamped = x.clamp(-limit - 1e-9, limit + 1e-9)
        output = scale * (signs + clamped - clamped.detach())
        output.backward(leaf(upstream))
        gradients = {"x.grad": x.grad, "scale.grad": scale.grad}
        return {"is a Function": True, "output": output, "upstream": upstream} | gradients

    agrees("custom-autograd-function", oracle)


def test_scalar_autograd(agrees, torch, leaf):
    def oracle(leaves, program):
        names = {name: leaf(number) for name, number in leaves.items()}
        exec(program, {}, names)
        values = {name: value for name, value in names.items() if torch.is_tensor(value)}
        grads = torch.autograd.grad(names["y"], list(values.values()), materialize_grads=True)
        return {"data": names["y"], "grad": dict(zip(values, grads, strict=True))}

    agrees("scalar-autograd", oracle)


def test_batch_norm_backward(agrees, torch, leaf):
    def oracle(x, gamma, upstream, eps):
        x, gamma, beta = leaf(x), leaf(gamma), leaf(np.zeros(len(gamma)))
        output, *_ = torch.native_batch_norm(x, gamma, beta, None, None, True, 0.1, eps)
        return torch.autograd.grad(output, (x, gamma, beta), leaf(upstream))

    agrees("batch-norm-backward", oracle)
