def greedy_decode(table, prompt, penalty, eos, max_new):
    tokens = list(prompt)
    for _ in range(max_new):
        logits = table[tokens[-1]].astype(float)
        for used in set(tokens):
            logit = logits[used]
            logits[used] = min(logit / penalty, logit * penalty)
        tokens.append(int(logits.argmax()))
        if tokens[-1] == eos:
            break
    return tokens[len(prompt) :]
