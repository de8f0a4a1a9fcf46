from bisect import bisect_right
from itertools import accumulate


def sample_top_p(probs, p, uniforms):
    tokens, table = [], []
    for row, uniform in zip(probs.tolist(), uniforms.tolist()):
        kept = [0] * len(row)
        while any(row) and (not any(kept) or sum(kept) < p):
            best = row.index(max(row))
            kept[best], row[best] = row[best], 0
        tokens.append(bisect_right(list(accumulate(kept)), uniform * sum(kept)))
        table.append([share / sum(kept) for share in kept])
    return tokens, table
