import copy

from torch import nn


class Classifier(nn.Module):
    def __init__(self, features, classes):
        super().__init__()
        self.hidden, self.norm = nn.Linear(features, 8), nn.BatchNorm1d(8)
        self.drop, self.out = nn.Dropout(0.5), nn.Linear(8, classes)

    def forward(self, x):
        return self.out(self.drop(self.norm(self.hidden(x)).tanh()))


def validate(model, x, y, batch_size):
    return nn.CrossEntropyLoss()(copy.deepcopy(model).eval()(x), y).item()
