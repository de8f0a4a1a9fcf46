"""A student's probability rounds to 0 before you take its logarithm."""

from torch import nn


def distillation_loss(student, teacher, labels, temperature, alpha):
    log_p = nn.functional.log_softmax(teacher.detach() / temperature, dim=1)
    log_q = nn.functional.softmax(student / temperature, dim=1).log()
    soft = (log_p.exp() * (log_p - log_q)).sum(dim=1).mean()
    hard = nn.functional.cross_entropy(student, labels)
    return alpha * temperature**2 * soft + (1 - alpha) * hard
