class Vocabulary:
    def __init__(self, text, min_count):
        seen = [token for sentence in split_sentences(text) for token in sentence]
        self.tokens = ["<s>", "</s>", "<unk>"]
        for count in range(len(seen), min_count - 1, -1):
            self.tokens += [token for token in sorted(set(seen)) if seen.count(token) == count]

    def encode(self, text):
        known = self.tokens
        return [[known.index(t) if t in known else 2 for t in s] for s in split_sentences(text)]

    def decode(self, ids):
        text = ""
        for token in (self.tokens[i] for i in ids if i > 1):
            text += token if not text or token in ".,!?" else " " + token
        return text[:1].upper() + text[1:]
