import math
from itertools import permutations


def triplet_loss(embeddings, labels, margin):
    rows, worst = embeddings.tolist(), {}
    for a, p, n in permutations(range(len(rows)), 3):
        if labels[a] == labels[p] != labels[n]:
            loss = margin + math.dist(rows[a], rows[p]) - math.dist(rows[a], rows[n])
            worst[a] = max(worst.get(a, 0), loss)
    return sum(worst.values()) / max(len(worst), 1)
