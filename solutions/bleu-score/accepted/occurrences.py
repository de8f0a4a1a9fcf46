import math


def runs(text, n):
    words = text.split()
    return list(zip(*(words[start:] for start in range(n))))


def bleu(candidate, references, max_n):
    log_score = 0.0
    for n in range(1, max_n + 1):
        grams = runs(candidate, n)
        matched = sum(
            any(runs(text, n).count(gram) > grams[:at].count(gram) for text in references)
            for at, gram in enumerate(grams)
        )
        if not matched:
            return 0.0
        log_score += math.log(matched / len(grams)) / max_n
    c = len(candidate.split())
    _, r = min((abs(len(text.split()) - c), len(text.split())) for text in references)
    return math.exp(log_score - max(r - c, 0) / c)
