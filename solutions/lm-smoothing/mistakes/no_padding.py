"""Near the start of a sentence, you miss the contexts that begin with start ids. Pad the
history with zeros.
"""


class LanguageModel:
    def __init__(self, text, order, discount, min_count):
        self.vocabulary = Vocabulary(text, min_count)
        self.counts = count_followers(self.vocabulary.encode(text), order)
        self.order, self.discount = order, discount

    def probabilities(self, history):
        others = len(self.vocabulary.tokens) - 1
        p = [0] + [1 / others] * others
        padded = [None] * self.order + history
        for length in range(self.order):
            followers = self.counts.get(tuple(padded[len(padded) - length :]))
            if followers:
                total = sum(followers.values())
                freed = self.discount * len(followers) / total
                p = [freed * share for share in p]
                for target, count in followers.items():
                    p[target] += (count - self.discount) / total
        return p
