import re
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from scipy.special import softmax
from scipy.stats import rankdata, rv_discrete
from sklearn.preprocessing import normalize


def drawn(probabilities, uniforms):
    """SciPy's inverse of the distribution function, just above each uniform."""
    tokens = [
        int(rv_discrete(values=(range(len(row)), row)).ppf(uniform + 1e-12))
        for row, uniform in zip(probabilities, uniforms, strict=True)
    ]
    return tokens, probabilities


def test_train_bpe(agrees):
    def oracle(words, limit):
        text, merges = "\n".join("".join(f"<{c}>" for c in word) for word in words), []
        while len(merges) < limit and (pairs := re.findall(r"(?=<([^>]+)><([^>]+)>)", text)):
            left, right = max(sorted(pairs), key=pairs.count)
            text = text.replace(f"<{left}><{right}>", f"<{left}{right}>")
            merges.append((left, right))
        return merges

    agrees("train-bpe", oracle)


def test_bpe_tokenizer(agrees):
    def oracle(merges, text, ids):
        # With one character for each id, a merge is a replacement of text.
        rules = [(chr(a) + chr(b), chr(256 + i)) for i, (a, b) in enumerate(merges)]
        packed, unpacked = text.encode().decode("latin-1"), "".join(map(chr, ids))
        for pair, symbol in rules:
            packed = packed.replace(pair, symbol)
        for pair, symbol in reversed(rules):
            unpacked = unpacked.replace(symbol, pair)
        decoded = unpacked.encode("latin-1").decode(errors="replace")
        return {"encoded": list(map(ord, packed)), "decoded": decoded}

    agrees("bpe-tokenizer", oracle)


def test_bigram_language_model(agrees):
    def oracle(sequences, vocab, alpha):
        rows = [np.eye(vocab)[sequence] for sequence in sequences]
        counts = sum((row[:-1].T @ row[1:] for row in rows), np.full((vocab, vocab), 1e-30))
        totals = counts.sum(axis=1, keepdims=True)
        return (counts + alpha) / (totals + alpha * vocab)

    agrees("bigram-language-model", oracle)


def test_perplexity(agrees):
    torch = pytest.importorskip("torch")

    def oracle(logits, tokens, lengths):
        for row, length in zip(tokens, lengths, strict=True):
            row[length:] = -100
        scores = torch.tensor(logits).double()[:, :-1].mT
        return torch.nn.functional.cross_entropy(scores, torch.tensor(tokens)[:, 1:]).exp()

    agrees("perplexity", oracle)


def test_greedy_decoding(agrees):
    def oracle(table, prompt, penalty, eos, max_new):
        new, penalty = [], Fraction(str(penalty))
        while len(new) < max_new and eos not in new:
            row = [Fraction(str(logit)) for logit in table[(prompt + new)[-1]]]
            for token in {*prompt, *new}:
                row[token] *= penalty if row[token] < 0 else 1 / penalty
            new.append(row.index(max(row)))
        return new

    agrees("greedy-decoding", oracle)


def test_top_k_sampling(agrees):
    def oracle(logits, temperature, k, uniforms):
        kept = rankdata(-logits, "ordinal", axis=1) <= (k if temperature else 1)
        return drawn(softmax(np.where(kept, logits, -np.inf) / (temperature or 1), 1), uniforms)

    agrees("top-k-sampling", oracle)


def test_nucleus_sampling(agrees):
    def oracle(probs, p, uniforms):
        for row, ranks in zip(probs, rankdata(-probs, "ordinal", axis=1), strict=True):
            exact = np.array([Fraction(str(share)) for share in row])
            size = min(n for n in ranks if exact[ranks <= n].sum() >= Fraction(str(p)))
            row[ranks > size] = 0
        return drawn(normalize(probs, "l1"), uniforms)

    agrees("nucleus-sampling", oracle)


def test_beam_search(agrees):
    def oracle(table, start, eos, width, max_new, alpha):
        def cost(path):
            return -table[(start, *path[:-1]), path].sum()

        # Every sequence is listed, in order, and survives if its prefix did and it ranks well.
        kept = [()]
        for length in range(1, max_new + 1):
            paths = product(range(len(table)), repeat=length)
            kept += sorted((p for p in paths if p[:-1] in kept and eos not in p[:-1]), key=cost)[
                :width
            ]
        ends = [path for path in kept if eos in path or len(path) == max_new]
        penalised, best = min((cost(path) / len(path) ** alpha, path) for path in ends)
        return best, -penalised

    agrees("beam-search", oracle)
