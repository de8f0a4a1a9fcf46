def cut_chunks(documents, size, overlap):
    windows = [
        (number, " ".join(pieces[start:][:size]))
        for number, pieces in enumerate(map(str.split, documents))
        for start in range(0, max(len(pieces) - overlap, 1), size - overlap)
    ]
    return [window for window in windows if len(analyse(window[1])) > 0]
