def bigram_model(sequences, vocab, alpha):
    rows = []
    for a in range(vocab):
        after = [s[i] for s in sequences for i in range(1, len(s)) if s[i - 1] == a]
        total = len(after) + alpha * vocab
        rows.append(
            [(after.count(b) + alpha) / total if total else 1 / vocab for b in range(vocab)]
        )
    return rows
