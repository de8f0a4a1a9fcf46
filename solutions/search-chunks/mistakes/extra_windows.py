"""You go on after a window has reached the end of the document. That window should be the last."""

from itertools import count


def cut_chunks(documents, size, overlap):
    chunks = []
    for number, document in enumerate(documents):
        pieces = document.split()
        for start in count(0, size - overlap):
            text = " ".join(pieces[start : start + size])
            if analyse(text):
                chunks.append((number, text))
            if not pieces[start + size - overlap :]:
                break
    return chunks
