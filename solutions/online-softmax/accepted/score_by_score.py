import math


def softmax_update(maximum, total, block):
    maxima, totals = maximum.tolist(), total.tolist()
    for i, row in enumerate(block.tolist()):
        for score in row:
            if score > maxima[i]:
                maxima[i], totals[i] = score, totals[i] * math.exp(maxima[i] - score) + 1
            elif score > -math.inf:
                totals[i] += math.exp(score - maxima[i])
    return maxima, totals
