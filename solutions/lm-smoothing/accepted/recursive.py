class LanguageModel:
    def __init__(self, text, order, discount, min_count):
        self.vocabulary = Vocabulary(text, min_count)
        self.table = count_followers(self.vocabulary.encode(text), order)
        self.n, self.d = order, discount

    def chance(self, w, context):
        size = len(self.vocabulary.tokens)
        shorter = self.chance(w, context[1:]) if context else (w > 0) / (size - 1)
        if context not in self.table:
            return shorter
        seen = self.table[context]
        return (max(seen.get(w, 0) - self.d, 0) + self.d * len(seen) * shorter) / sum(seen.values())

    def probabilities(self, history):
        context = ((0,) * (self.n - 1) + tuple(history))[len(history) :]
        return [self.chance(w, context) for w in range(len(self.vocabulary.tokens))]
