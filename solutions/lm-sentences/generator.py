PIECES = ["Fog", "sea", "it's", "42", " ", " ", " ", ". ", ",", "!", "?", "'", "-", "_", "\n"]


def generate(rng):
    text = "".join(rng.choices(PIECES, k=rng.randint(1, 16)))
    return {"label": "words, marks and separators mixed", "input": {"text": text}}
