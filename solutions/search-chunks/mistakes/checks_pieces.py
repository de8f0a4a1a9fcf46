"""You keep some windows that have no term. A piece such as `(the)` or `--` is no stop word, yet
`analyse` finds nothing in it.
"""

from itertools import count

IGNORED = "a an and at for in is it of on or the to"


def cut_chunks(documents, size, overlap):
    chunks = []
    for number, document in enumerate(documents):
        pieces = document.split()
        for start in count(0, size - overlap):
            text = " ".join(pieces[start : start + size])
            if any(piece.lower() not in IGNORED.split() for piece in text.split()):
                chunks.append((number, text))
            if not pieces[start + size :]:
                break
    return chunks
