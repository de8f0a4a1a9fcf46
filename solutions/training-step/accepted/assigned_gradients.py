import torch


def train_step(model, optimizer, x, targets, max_norm):
    logits = model.train()(x)
    loss = (logits.logsumexp(1) - logits[range(len(x)), targets]).mean()
    parameters = list(model.parameters())
    gradients = torch.autograd.grad(loss, parameters)
    norm = float(torch.cat([gradient.flatten() for gradient in gradients]).norm())
    factor = 1 if max_norm is None else min(1, max_norm / (norm + 1e-6))
    for parameter, gradient in zip(parameters, gradients):
        parameter.grad = gradient * factor
    optimizer.step()
    return float(loss.detach())
