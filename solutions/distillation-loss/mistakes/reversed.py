"""Your divergence is weighted by the student's probabilities. The teacher's should weight it."""

from torch import nn


def distillation_loss(student, teacher, labels, temperature, alpha):
    log_p = nn.functional.log_softmax(teacher.detach() / temperature, dim=1)
    log_q = nn.functional.log_softmax(student / temperature, dim=1)
    soft = (log_q.exp() * (log_q - log_p)).sum(dim=1).mean()
    hard = nn.functional.cross_entropy(student, labels)
    return alpha * temperature**2 * soft + (1 - alpha) * hard
