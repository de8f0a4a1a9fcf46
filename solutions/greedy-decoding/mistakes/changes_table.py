"""Your penalties pile up when a row is used again. A row of an array is a view of it."""


def greedy_decode(table, prompt, penalty, eos, max_new):
    tokens, table = list(prompt), table.astype(float)
    for _ in range(max_new):
        logits = table[tokens[-1]]
        for used in set(tokens):
            logit = logits[used]
            logits[used] = min(logit / penalty, logit * penalty)
        tokens.append(int(logits.argmax()))
        if tokens[-1] == eos:
            break
    return tokens[len(prompt) :]
