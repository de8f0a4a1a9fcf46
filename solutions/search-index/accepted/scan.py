class Index:
    def __init__(self, documents, size, overlap):
        self.chunks = cut_chunks(documents, size, overlap)
        self.terms = [dict(analyse(text)) for _, text in self.chunks]
        self.lengths = list(map(len, self.terms))
        self.postings = {term: {} for terms in self.terms for term in terms.values()}
        for number, terms in enumerate(self.terms):
            for term in set(terms.values()):
                self.postings[term][number] = [at for at in terms if terms[at] == term]

    def phrase(self, text):
        wanted = analyse(text)
        return [
            number
            for number, terms in enumerate(self.terms)
            if any(all(terms.get(at + p - wanted[0][0]) == t for p, t in wanted) for at in terms)
        ]
