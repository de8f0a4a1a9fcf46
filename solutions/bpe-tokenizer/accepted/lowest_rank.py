from itertools import pairwise


class Tokenizer:
    def __init__(self, merges):
        self.merges = merges
        self.made = {tuple(pair): 256 + i for i, pair in enumerate(merges)}

    def encode(self, text):
        ids = list(text.encode())
        while found := [(self.made[p], i) for i, p in enumerate(pairwise(ids)) if p in self.made]:
            new, i = min(found)
            ids[i : i + 2] = [new]
        return ids

    def expand(self, ids):
        for token in ids:
            yield from [token] if token < 256 else self.expand(self.merges[token - 256])

    def decode(self, ids):
        return str(bytes(self.expand(ids)), "utf-8", "replace")
