"""Your windows do not overlap. Each should start `size - overlap` pieces after the one before."""

from itertools import count


def cut_chunks(documents, size, overlap):
    chunks = []
    for number, document in enumerate(documents):
        pieces = document.split()
        for start in count(0, size):
            text = " ".join(pieces[start : start + size])
            if analyse(text):
                chunks.append((number, text))
            if not pieces[start + size :]:
                break
    return chunks
