"""You settle ties by the order in which you made the hypotheses. Compare their lists of tokens."""


def best_first(hypothesis):
    tokens, value = hypothesis
    return -value


def beam_search(table, start, eos, width, max_new, alpha):
    live, finished = [([], 0)], []
    for _ in range(max_new):
        candidates = [
            ([*tokens, token], total + step)
            for tokens, total in live
            for token, step in enumerate(table[tokens[-1] if tokens else start].tolist())
        ]
        kept = sorted(candidates, key=best_first)[:width]
        finished += [(tokens, total) for tokens, total in kept if tokens[-1] == eos]
        live = [(tokens, total) for tokens, total in kept if tokens[-1] != eos]
    scored = [(tokens, total / len(tokens) ** alpha) for tokens, total in finished + live]
    return min(scored, key=best_first)
