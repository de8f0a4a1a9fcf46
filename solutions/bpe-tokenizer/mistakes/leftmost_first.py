"""You merge the leftmost pair that has a merge. The one that was learned first goes first,
wherever it is.
"""


class Tokenizer:
    def __init__(self, merges):
        self.merges = merges
        self.pieces = [bytes([byte]) for byte in range(256)]
        for left, right in merges:
            self.pieces.append(self.pieces[left] + self.pieces[right])

    def encode(self, text):
        ids = list(text.encode("utf-8"))
        kept = []
        for token in ids:
            kept.append(token)
            while kept[-2:] in self.merges:
                kept[-2:] = [256 + self.merges.index(kept[-2:])]
        return kept

    def decode(self, ids):
        return b"".join(self.pieces[token] for token in ids).decode("utf-8", errors="replace")
