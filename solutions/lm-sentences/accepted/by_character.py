def split_sentences(text):
    text, spaced = f" {text.lower()} ", ""
    for before, char, after in zip(text, text[1:], text[2:]):
        if char.isalnum() or (char == "'" and before.isalnum() and after.isalnum()):
            spaced += char
        else:
            spaced += f" {char} " if char in ".,!?" else " "
    tokens, sentences, start = spaced.split(), [], 0
    for end, token in enumerate(tokens, 1):
        if end == len(tokens) or (token in ".!?" and tokens[end] not in ".!?"):
            sentences.append(tokens[start:end])
            start = end
    return sentences
