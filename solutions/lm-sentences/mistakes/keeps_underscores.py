"""An underscore should separate words, but you treat it as a letter."""

import re

STOPS = {".", "!", "?"}


def split_sentences(text):
    sentences = []
    for token in re.findall(r"\w+(?:'\w+)*|[.,!?]", text.lower()):
        if not sentences or (sentences[-1][-1] in STOPS and token not in STOPS):
            sentences.append([])
        sentences[-1].append(token)
    return sentences
