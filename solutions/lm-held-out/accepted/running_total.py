import math


def bits_per_token(model, text):
    nats = targets = 0
    for ids in model.vocabulary.encode(text):
        target = 1
        for _ in range(len(ids) + 1):
            nats += math.log(1 / model.probabilities(ids)[target])
            targets += 1
            target = ids.pop() if ids else None
    return nats / math.log(2) / targets if targets else None
