"""You start from code points. Outside ASCII, a character is several bytes."""


class Tokenizer:
    def __init__(self, merges):
        self.merges = merges
        self.pieces = [bytes([byte]) for byte in range(256)]
        for left, right in merges:
            self.pieces.append(self.pieces[left] + self.pieces[right])

    def encode(self, text):
        ids = [ord(character) for character in text]
        for new, pair in enumerate(self.merges, start=256):
            kept = []
            for token in ids:
                kept.append(token)
                if kept[-2:] == pair:
                    kept[-2:] = [new]
            ids = kept
        return ids

    def decode(self, ids):
        return b"".join(self.pieces[token] for token in ids).decode("utf-8", errors="replace")
