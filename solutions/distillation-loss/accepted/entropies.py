import torch


def distillation_loss(student, teacher, labels, temperature, alpha):
    with torch.no_grad():
        p = torch.softmax(teacher.double() / temperature, 1)
    z = student.double()
    cross = torch.logsumexp(z / temperature, 1) - (p * z).sum(1) / temperature
    soft = cross - torch.special.entr(p).sum(1)
    hard = torch.logsumexp(z, 1) - z[range(len(z)), labels]
    return torch.lerp(hard, soft * temperature * temperature, alpha).mean()
