import torch
from torch import nn


class Network(nn.Module):
    def __init__(self, matrices, head):
        super().__init__()
        weights = [*matrices, head]
        self.weights = nn.ParameterList(weight.clone() for weight in weights)
        self.biases = nn.ParameterList(torch.zeros(len(weight)) for weight in weights)
        self.gain = nn.Parameter(torch.ones(head.shape[1]))

    def forward(self, x):
        *hidden, (head, last_bias) = zip(self.weights, self.biases, strict=True)
        for weight, bias in hidden:
            x = (x @ weight.T + bias).tanh()
        return (self.gain * x) @ head.T + last_bias


def make_optimizer(model, lr, decay):
    groups = [{"params": [p], "weight_decay": decay * (p.ndim == 2)} for p in model.parameters()]
    return torch.optim.SGD(groups, lr=lr)
