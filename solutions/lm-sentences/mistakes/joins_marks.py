"""You make one token of a run of marks. Each mark is a token of its own."""

import re

STOPS = {".", "!", "?"}


def split_sentences(text):
    sentences = []
    for token in re.findall(r"[a-z0-9]+(?:'[a-z0-9]+)*|[.,!?]+", text.lower()):
        if not sentences or (sentences[-1][-1] in STOPS and token not in STOPS):
            sentences.append([])
        sentences[-1].append(token)
    return sentences
