import re


def analyse(text):
    pairs = []
    for at, word in enumerate("".join(c if c.isalnum() else " " for c in text).lower().split()):
        if not re.fullmatch("an?|and|at|for|i[nst]|o[fnr]|the|to", word):
            short = re.sub("((?<=ss)es|ies|(?<!s)s|ing|ed)$", lambda m: "y" * (m[0] == "ies"), word)
            pairs.append((at, short if short[2:] else word))
    return pairs
