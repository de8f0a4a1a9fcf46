"""Your lengths count a repeated term once. A length is the number of pairs that `analyse` gives."""


class Index:
    def __init__(self, documents, size, overlap):
        self.chunks = cut_chunks(documents, size, overlap)
        self.lengths, self.postings = [], {}
        for number, (_, text) in enumerate(self.chunks):
            pairs = analyse(text)
            self.lengths.append(len({term for _, term in pairs}))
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
        ]
        if not shifts:
            return list(range(len(self.chunks)))
        return sorted({number for number, _ in set.intersection(*shifts)})
