import numpy as np
import pytest
from scipy.signal.windows import hann
from scipy.special import expit, log_expit, log_softmax, softmax


@pytest.fixture
def torch():
    return pytest.importorskip("torch")


def test_warmup_cosine_schedule(agrees):
    def oracle(steps, warmup, total, peak, floor):
        """The decay is the second half of a Hann window."""
        length = total - warmup
        decay = floor + (peak - floor) * hann(2 * length + 1)[length:-1]
        rates = np.concatenate([np.linspace(0, peak, warmup, endpoint=False), decay, [floor]])
        return rates.take(steps, mode="clip")

    agrees("warmup-cosine-schedule", oracle)


def test_early_stopping(agrees, torch):
    def oracle(scores, patience, min_delta, mode):
        """Training stops where PyTorch's plateau scheduler first lowers the rate."""
        optimizer = torch.optim.SGD([torch.zeros(1)], lr=1)
        plateau = torch.optim.lr_scheduler.ReduceLROnPlateau(
            optimizer, mode, patience=patience - 1, threshold=min_delta, threshold_mode="abs"
        )
        for epoch, score in enumerate(scores):
            plateau.step(score)
            if optimizer.param_groups[0]["lr"] < 1:
                return epoch, scores.index(plateau.best)
        return None, scores.index(plateau.best)

    agrees("early-stopping", oracle)


def test_label_smoothing_loss(agrees, torch):
    def oracle(logits, targets, smoothing, ignore_index):
        loss = torch.nn.CrossEntropyLoss(ignore_index=ignore_index, label_smoothing=smoothing)
        rows = torch.tensor(logits).double().flatten(end_dim=-2)
        return loss(rows, torch.tensor(targets).flatten()).nan_to_num()

    agrees("label-smoothing-loss", oracle)


def test_focal_loss(agrees):
    def oracle(logits, labels, alpha, gamma):
        positive = alpha * expit(-logits) ** gamma * log_expit(logits)
        negative = (1 - alpha) * expit(logits) ** gamma * log_expit(-logits)
        return -np.mean(labels * positive + (1 - labels) * negative)

    agrees("focal-loss", oracle)


def descend(weight, batches, max_norm=None):
    """Train softmax regression by its closed-form gradient, with the scripts' momentum and rate."""
    classes = len(weight)
    both, velocity, losses = np.c_[weight, np.zeros(classes)], 0, []
    for x, targets in batches:
        rows = np.c_[x, np.ones(len(x))]
        logits = rows @ both.T
        losses.append(-log_softmax(logits, axis=1)[range(len(x)), targets].mean())
        gradient = (softmax(logits, axis=1) - np.eye(classes)[targets]).T @ rows / len(x)
        if max_norm is not None:
            gradient *= min(1, max_norm / (np.linalg.norm(gradient) + 1e-6))
        velocity = velocity / 2 + gradient
        both = both - velocity / 2
    return {
        "losses": losses,
        "losses are floats": True,
        "weight": both[:, :-1],
        "bias": both[:, -1],
    }


def test_training_step(agrees, torch):
    def oracle(weight, batches, targets, max_norm):
        normalised = [(x - x.mean(0)) / np.sqrt(x.var(0) + 0.1) for x in batches]
        running_mean = 0.1 * 0.9 ** np.arange(len(batches))[::-1] @ batches.mean(1)
        trained = descend(weight, zip(normalised, targets, strict=True), max_norm)
        return trained | {"running_mean": running_mean}

    agrees("training-step", oracle)


def test_gradient_accumulation(agrees, torch):
    def oracle(weight, x, targets, sizes):
        whole = x[targets >= 0], targets[targets >= 0]
        return descend(weight, [whole, whole]) | {"one micro-batch at a time": True}

    agrees("gradient-accumulation", oracle)


def test_adamw_optimizer(agrees, torch):
    def oracle(weight, bias, steps, betas, eps, weight_decay, overrides):
        result = {"is an Optimizer": True}
        for name, start, own in ("weight", weight, {}), ("bias", bias, overrides or {}):
            p = torch.tensor(start).double()
            optimizer = torch.optim.AdamW(
                [{"params": [p], **own}], 1, tuple(map(float, betas)), eps, weight_decay
            )
            for step in steps:
                optimizer.param_groups[0]["lr"] = step["lr"]
                p.grad = None if step[name] is None else p.new_tensor(step[name])
                optimizer.step()
            result |= {name: p, f"{name}.grad": p.grad}
        return result

    agrees("adamw-optimizer", oracle)


def test_dynamic_loss_scaling(agrees, torch):
    def oracle(weights, gradients, lr, scale, interval):
        p, scales = torch.tensor(weights).double(), []
        optimizer = torch.optim.SGD([p], lr)
        scaler = torch.amp.GradScaler("cpu", init_scale=scale, growth_interval=interval)
        for row in torch.tensor(gradients).double():
            p.grad = scaler.scale(row).half().double()
            scaler.step(optimizer)
            scaler.update()
            scales.append(scaler.get_scale())
        return p, scales

    agrees("dynamic-loss-scaling", oracle)


def test_activation_checkpointing(agrees, torch):
    def oracle(weights, x, order, track_x, freeze_biases):
        """Checkpointing must give what plain autograd does."""
        weights = [torch.tensor(weight).double().requires_grad_() for weight in weights]
        biases = [w.new_full([len(w)], 0.25, requires_grad=not freeze_biases) for w in weights]
        output = x = torch.tensor(x).double().requires_grad_(track_x)
        for index in order:
            output = torch.tanh(output @ weights[index].T + biases[index])
        output.flatten().backward(torch.arange(output.numel()).double().cos())
        return {
            "output": output,
            "recording in the forward pass": [False] * len(order),
            "recording in the backward pass": [True] * len(order),
            "x.grad": x.grad,
            "weight grads": [weight.grad for weight in weights],
            "bias grads": [bias.grad for bias in biases],
        }

    agrees("activation-checkpointing", oracle)
