"""You make a capital after an apostrophe too, as `title` does. Only the first character should
change.
"""

import re
from collections import Counter

START, END, UNKNOWN = 0, 1, 2


class Vocabulary:
    def __init__(self, text, min_count):
        counts = Counter(token for sentence in split_sentences(text) for token in sentence)
        kept = [token for token in counts if counts[token] >= min_count]
        self.tokens = ["<s>", "</s>", "<unk>", *sorted(kept, key=lambda t: (-counts[t], t))]
        self.ids = {token: index for index, token in enumerate(self.tokens)}

    def encode(self, text):
        return [[self.ids.get(t, UNKNOWN) for t in sentence] for sentence in split_sentences(text)]

    def decode(self, ids):
        text = " ".join(self.tokens[i] for i in ids if i not in (START, END))
        return re.sub(r"^[a-z]\S*", lambda word: word[0].title(), re.sub(r" (?=[.,!?])", "", text))
