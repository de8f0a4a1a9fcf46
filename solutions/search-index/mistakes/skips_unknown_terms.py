"""You ignore a term of the phrase that no chunk has. Such a phrase is in no chunk."""


class Index:
    def __init__(self, documents, size, overlap):
        self.chunks = cut_chunks(documents, size, overlap)
        self.lengths, self.postings = [], {}
        for number, (_, text) in enumerate(self.chunks):
            pairs = analyse(text)
            self.lengths.append(len(pairs))
            for position, term in pairs:
                self.postings.setdefault(term, {}).setdefault(number, []).append(position)

    def phrase(self, text):
        shifts = [
            {
                (n, at - position)
                for n, places in self.postings.get(term, {}).items()
                for at in places
            }
            for position, term in analyse(text)
            if term in self.postings
        ]
        if not shifts:
            return list(range(len(self.chunks)))
        return sorted({number for number, _ in set.intersection(*shifts)})
