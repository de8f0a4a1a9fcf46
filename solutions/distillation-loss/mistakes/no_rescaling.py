"""Your soft loss lacks the factor that makes up for the temperature."""

from torch import nn


def distillation_loss(student, teacher, labels, temperature, alpha):
    log_p = nn.functional.log_softmax(teacher.detach() / temperature, dim=1)
    log_q = nn.functional.log_softmax(student / temperature, dim=1)
    soft = (log_p.exp() * (log_p - log_q)).sum(dim=1).mean()
    hard = nn.functional.cross_entropy(student, labels)
    return alpha * soft + (1 - alpha) * hard
