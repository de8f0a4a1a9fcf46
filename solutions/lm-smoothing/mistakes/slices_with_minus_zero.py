"""You never use the counts of the empty context. For `k = 0`, the slice `[-k:]` is the
whole list.
"""


class LanguageModel:
    def __init__(self, text, order, discount, min_count):
        self.vocabulary = Vocabulary(text, min_count)
        self.counts = count_followers(self.vocabulary.encode(text), order)
        self.order, self.discount = order, discount

    def probabilities(self, history):
        others = len(self.vocabulary.tokens) - 1
        p = [0] + [1 / others] * others
        padded = [0] * self.order + history
        for length in range(self.order):
            followers = self.counts.get(tuple(padded[-length:]))
            if followers:
                total = sum(followers.values())
                freed = self.discount * len(followers) / total
                p = [freed * share for share in p]
                for target, count in followers.items():
                    p[target] += (count - self.discount) / total
        return p
