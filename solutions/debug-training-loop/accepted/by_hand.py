import torch


def train(model, x, y, orders, batch_size, lr):
    parameters, losses = list(model.parameters()), []
    velocities = [torch.zeros_like(each) for each in parameters]
    for order in orders:
        seen = []
        for rows in order.split(batch_size):
            each = -model(x[rows]).log_softmax(1).gather(1, y[rows, None])
            seen += each.flatten().tolist()
            gradients = torch.autograd.grad(each.mean(), parameters)
            for parameter, velocity, gradient in zip(
                parameters, velocities, gradients, strict=True
            ):
                parameter.data -= lr * velocity.mul_(0.9).add_(gradient)
        losses.append(sum(seen) / len(seen))
    return losses
