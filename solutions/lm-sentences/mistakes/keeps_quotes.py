"""You keep apostrophes that do not stand directly between two letters or digits."""

import re

STOPS = {".", "!", "?"}


def split_sentences(text):
    sentences = []
    for token in re.findall(r"[a-z0-9']+|[.,!?]", text.lower()):
        if not sentences or (sentences[-1][-1] in STOPS and token not in STOPS):
            sentences.append([])
        sentences[-1].append(token)
    return sentences
