"""You treat an underscore as part of a word, as `\\w` does. Only letters and digits
belong to one.
"""

import re

STOP_WORDS = {"a", "an", "and", "at", "for", "in", "is", "it", "of", "on", "or", "the", "to"}
ENDINGS = {"sses": "ss", "ies": "y", "ss": "ss", "s": "", "ing": "", "ed": ""}


def stem(word):
    for ending, replacement in ENDINGS.items():
        if word.endswith(ending):
            result = word.removesuffix(ending) + replacement
            return result if len(result) >= 3 else word
    return word


def analyse(text):
    words = re.findall(r"\w+", text.lower())
    return [(at, stem(word)) for at, word in enumerate(words) if word not in STOP_WORDS]
