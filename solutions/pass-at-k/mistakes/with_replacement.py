"""You draw with replacement, which underestimates the chance. A program is drawn only once."""


def pass_at_k(samples, correct, k):
    estimates = [1 - (1 - c / n) ** k for n, c in zip(samples, correct)]
    return sum(estimates) / len(estimates)
