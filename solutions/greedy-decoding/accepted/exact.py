from fractions import Fraction


def greedy_decode(table, prompt, penalty, eos, max_new):
    if max_new == 0:
        return []

    def score(token):
        logit = Fraction(str(table[prompt[-1], token]))
        power = 0 if token not in prompt else -1 if logit > 0 else 1
        return logit * Fraction(str(penalty)) ** power

    best = max(range(len(table)), key=score)
    rest = 0 if best == eos else max_new - 1
    return [best, *greedy_decode(table, [*prompt, best], penalty, eos, rest)]
