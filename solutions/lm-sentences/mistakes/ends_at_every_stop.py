"""A run of marks such as `?!` or `...` should end one sentence, but you end one after each mark."""

import re

STOPS = {".", "!", "?"}


def split_sentences(text):
    sentences = []
    for token in re.findall(r"[a-z0-9]+(?:'[a-z0-9]+)*|[.,!?]", text.lower()):
        if not sentences or sentences[-1][-1] in STOPS:
            sentences.append([])
        sentences[-1].append(token)
    return sentences
