"""You remove more than the ending. `rstrip` takes a set of characters, and goes on while it finds
any of them.
"""

import re

STOP_WORDS = {"a", "an", "and", "at", "for", "in", "is", "it", "of", "on", "or", "the", "to"}
ENDINGS = {"sses": "ss", "ies": "y", "ss": "ss", "s": "", "ing": "", "ed": ""}


def stem(word):
    for ending, replacement in ENDINGS.items():
        if word.endswith(ending):
            result = word.rstrip(ending) + replacement
            return result if len(result) >= 3 else word
    return word


def analyse(text):
    words = re.findall(r"[a-z0-9]+", text.lower())
    return [(at, stem(word)) for at, word in enumerate(words) if word not in STOP_WORDS]
