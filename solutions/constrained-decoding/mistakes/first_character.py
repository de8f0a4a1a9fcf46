"""You follow only the first character of each token through the grammar."""


def walk(moves, state, text):
    for character in text[:1]:
        state = None if state is None else moves[state].get(character)
    return state


def constrained_decode(moves, accepting, vocabulary, logits):
    after = [[walk(moves, state, text) for text in vocabulary] for state, _ in enumerate(moves)]
    # For each number of steps, the states that can finish in it.
    able = [set()]
    for _ in logits:
        able.append({s for s, row in enumerate(after) if s in accepting or able[-1] & set(row)})
    state, chosen = 0, []
    if state not in able.pop():
        return None
    for scores in logits:
        good = able.pop()
        allowed = [token for token, target in enumerate(after[state]) if target in good]
        allowed += [len(vocabulary)] if state in accepting else []
        best = max(allowed, key=scores.__getitem__)
        if best == len(vocabulary):
            break
        chosen.append(best)
        state = after[state][best]
    return chosen
