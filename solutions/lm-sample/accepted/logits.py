import math


def finish_sentence(model, prompt, temperature, draws):
    sentences = model.vocabulary.encode(prompt)
    ids = sentences[0] if sentences else []
    for u in draws:
        p = model.probabilities(ids)
        logits = {w: math.log(p[w]) / temperature for w in range(len(p)) if w not in (0, 2)}
        top = max(logits.values())
        log_total = top + math.log(sum(math.exp(z - top) for z in logits.values()))
        for w in logits:
            u -= math.exp(logits[w] - log_total)
            if u < 0:
                break
        if w == 1:
            break
        ids = [*ids, w]
    return model.vocabulary.decode(ids)
