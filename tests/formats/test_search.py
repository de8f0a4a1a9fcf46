"""Finding problems by word."""

import pytest

from judge import Judge
from judge.bank.search import search
from judge.core.spec import Summary
from judge.formats.bank import shipped_bank

PROBLEMS = [
    Summary(id="k-means-step", title="One step of k-means", difficulty="easy", topic="Clustering"),
    Summary(id="vote", title="Nearest neighbours", difficulty="hard", collection="Naïve methods"),
    Summary(id="adam", title="Adam", difficulty="easy", topic="Optimisation"),
    Summary(id="r-squared", title="Goodness of fit", difficulty="medium"),
]


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        ("kmeans", "k-means-step"),
        ("K means", "k-means-step"),
        ("neighbors", "vote"),
        ("neighbou", "vote"),
        ("KNN naive", "vote"),
        ("optimizers", "adam"),
        ("optimis", "adam"),
        ("R²", "r-squared"),
        ("r^2", "r-squared"),
        ("easy", "k-means-step adam"),
        ("easy vote", ""),
        ("dam", ""),
        (" ", "k-means-step vote adam r-squared"),
    ],
)
def test_spelling_makes_no_difference(query, ids):
    assert [problem.id for problem in search(PROBLEMS, query)] == ids.split()


def test_the_shipped_problems_are_found_by_their_usual_names():
    problems = Judge(shipped_bank()).problems()
    for query in "kmeans", "optimizer", "neighbors", "R2", "svd":
        assert 0 < len(search(problems, query)) < len(problems) / 4, query


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        ("rope", "rotary-position-embeddings"),
        ("MoE", "mixture-of-experts expert-load-balancing-loss"),
        ("nms", "non-maximum-suppression"),
        ("gqa", "grouped-query-attention"),
        ("top-p", "nucleus-sampling"),
        ("rlhf loss", "sft-loss bradley-terry-loss dpo-loss ppo-clipped-loss grpo-loss"),
        ("nlp", "bleu-score train-bpe perplexity lm-sentences lm-smoothing lm-sample"),
    ],
)
def test_the_fields_short_forms_are_known(judge, query, ids):
    found = {problem.id for problem in judge.problems(search=query)}
    assert set(ids.split()) <= found and len(found) <= 4 * len(ids.split())


def test_pytorch_finds_each_problem_that_needs_it(judge):
    needing = [each for each in judge.problems() if "tensor" in each.parameters.values()]
    assert len(needing) >= 29
    assert judge.problems(search="PyTorch") == judge.problems(search="torch") == needing
