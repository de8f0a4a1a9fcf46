def pack_documents(documents, size, end_id, pad_id):
    tokens, positions = [], []
    for document in documents:
        for index, token in enumerate([*document, end_id]):
            positions.append(min(index, len(tokens) % size))
            tokens.append(token)
    while len(tokens) % size:
        tokens.append(pad_id)
        positions.append(0)
    rows = [[i % size - p <= j <= i % size for j in range(size)] for i, p in enumerate(positions)]
    starts = range(0, len(tokens), size)
    return [[flat[at : at + size] for at in starts] for flat in (tokens, positions, rows)]
