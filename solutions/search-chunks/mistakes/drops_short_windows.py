"""You lose windows that are shorter than `size`. The last one of a document may be."""

from itertools import count


def cut_chunks(documents, size, overlap):
    chunks = []
    for number, document in enumerate(documents):
        pieces = document.split()
        for start in count(0, size - overlap):
            text = " ".join(pieces[start : start + size])
            if analyse(text) and start + size <= len(pieces):
                chunks.append((number, text))
            if not pieces[start + size :]:
                break
    return chunks
