from functools import cache


def constrained_decode(moves, accepting, vocabulary, logits):
    @cache
    def finish(state, step):
        if step == len(logits):
            return None
        for choice in (-logits[step]).argsort(kind="stable").tolist():
            if choice == len(vocabulary):
                if state in accepting:
                    return []
                continue
            try:
                target = state
                for character in vocabulary[choice]:
                    target = moves[target][character]
            except KeyError:
                continue
            if (rest := finish(target, step + 1)) is not None:
                return [choice, *rest]
        return None

    return finish(0, 0)
