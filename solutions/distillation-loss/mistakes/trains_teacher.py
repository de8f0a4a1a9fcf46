"""A gradient reaches the teacher's logits. They should be a constant."""

from torch import nn


def distillation_loss(student, teacher, labels, temperature, alpha):
    log_p = nn.functional.log_softmax(teacher / temperature, dim=1)
    log_q = nn.functional.log_softmax(student / temperature, dim=1)
    soft = (log_p.exp() * (log_p - log_q)).sum(dim=1).mean()
    hard = nn.functional.cross_entropy(student, labels)
    return alpha * temperature**2 * soft + (1 - alpha) * hard
