"""Find problems by the words that a learner types."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate

from judge.bank.interview import INTERVIEW
from judge.core.spec import Summary
from judge.guest.library_types import libraries_for

# Each group names one thing. A problem that has any of its names is found by the others.
_SYNONYMS = (
    ("r2", "r squared", "coefficient of determination"),
    ("svd", "singular value", "low rank"),
    ("pca", "principal component"),
    ("knn", "nearest neighbor"),
    ("mse", "mean squared error"),
    ("mae", "mean absolute error"),
    ("sgd", "stochastic gradient descent"),
    ("svm", "support vector"),
    ("gmm", "gaussian mixture"),
    ("hmm", "hidden markov"),
    ("rnn", "recurrent"),
    ("cnn", "convolution"),
    ("mlp", "multilayer perceptron"),
    ("rl", "reinforcement learning"),
    ("fft", "fast fourier"),
    ("ode", "differential equation"),
    ("bpe", "byte pair"),
    ("kl", "kullback leibler"),
    ("pytorch", "torch"),
    ("optimizer", "optimization"),
    ("rope", "rotary"),
    ("moe", "mixture of experts"),
    ("nms", "non maximum suppression"),
    ("gqa", "mqa", "grouped query"),
    ("mha", "multi head"),
    ("sdpa", "scaled dot product"),
    ("swa", "sliding window"),
    ("ffn", "feed forward"),
    ("bptt", "backpropagation through time"),
    ("gae", "advantage estimation"),
    ("ece", "calibration error"),
    ("als", "alternating least squares"),
    ("ols", "normal equation"),
    ("cfg", "classifier free"),
    ("word2vec", "skip gram"),
    ("levenshtein", "edit distance"),
    ("batchnorm", "batch normalization"),
    ("layernorm", "layer normalization"),
)
# The first name of each group is a field, and finds the problems that have one of the others.
_FIELDS = (
    ("rlhf", "alignment"),
    ("nlp", "natural language", "language model", "tokenization", "tokenizing"),
    ("llm", "language model", "transformers", "fine tuning", "tokenizing"),
    ("cv", "computer vision", "cross validation"),
    ("moe", "expert"),
    ("peft", "lora"),
    ("top p", "nucleus"),
    ("amp", "loss scaling"),
    ("recsys", "recommender"),
)
# British spellings become American ones, in the query and the problem alike.
_SPELLINGS = (
    (r"(?<=\w{3}[iy])s(?=e|ing|at)", "z"),
    (r"(?<=\w{3})our", "or"),
    (r"(?<=\w{3})tre(?=s?\b)", "ter"),
    (r"(?<=\w{3})ll(?=ing|ed)", "l"),
)


def search(problems: Iterable[Summary], query: str) -> list[Summary]:
    """Keep, in their order, the problems that have each word of the query.

    A word matches the start of a word in the id, title, topic, collection or difficulty, in the
    library that the problem needs, or in "interview" for a problem of that list. Case,
    accents, hyphens, plurals and British spelling make no difference, and common short forms are
    known: "kmeans" finds "One step of k-means", and "R2" finds `r-squared`.
    """
    return [problem for problem in problems if matches(_text(problem), query)]


def matches(text: str, query: str) -> bool:
    return all(any(_has(_index(text), words) for words in either) for either in _spellings(query))


@lru_cache(16)
def _spellings(query: str) -> list[list[list[str]]]:
    return [[_words(word, respell) for respell in (True, False)] for word in query.split()]


def _text(problem: Summary) -> str:
    heading = problem.id, problem.title, problem.topic, problem.collection, problem.difficulty
    libraries = sorted(libraries_for(problem.parameters))
    return " ".join([*heading, *libraries, "interview" * (problem.id in INTERVIEW)])


@lru_cache(8192)
def _index(text: str) -> list[str]:
    tails = _tails(_words(text, True)) + _tails(_words(text, False))

    words, starts = _words(text, False), " " + " ".join(tails)

    def has_any(names: Iterable[str]) -> bool:  # A short form is a whole word: "also" is no ALS.
        joined = (name.replace(" ", "") for name in names)
        return any(f" {name}" in starts if len(name) > 3 else name in words for name in joined)

    groups = [names for names in _SYNONYMS if has_any(names)]
    fields = ["=" + field.replace(" ", "") for field, *names in _FIELDS if has_any(names)]
    return tails + fields + [tail for names in groups for tail in _tails(" ".join(names).split())]


def _has(tails: list[str], words: list[str]) -> bool:
    if "=" + (start := "".join(words)) in tails:  # A field is typed whole: "rl" is not "rlhf".
        return True
    start = start.removesuffix("s") if len(start) > 4 else start
    return any(tail.startswith(start) for tail in tails)


def _tails(words: list[str]) -> list[str]:
    """Return the text from the start of each word, with no spaces."""
    return list(accumulate(reversed(words), lambda tail, word: word + tail))


def _words(text: str, respell: bool) -> list[str]:
    letters = unicodedata.normalize("NFKD", text).casefold()
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    for british, american in _SPELLINGS if respell else ():
        plain = re.sub(british, american, plain)
    return re.findall(r"[^\W_]+", plain)
