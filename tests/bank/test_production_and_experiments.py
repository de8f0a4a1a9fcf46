import numpy as np
import pytest
from scipy import stats
from sklearn.model_selection import GroupKFold, TimeSeriesSplit

from judge.formats.package import Package


def reference(judge, problem_id):
    problem, names = judge.load(problem_id), {}
    exec(Package(problem).reference().source, names)
    return names[problem.function]


@pytest.mark.parametrize(("embargo", "train_days"), [(0, None), (3, None), (2, 5)])
def test_walk_forward_splits_with_a_row_a_day(judge, embargo, train_days):
    days = np.arange(30)
    splitter = TimeSeriesSplit(4, test_size=3, gap=embargo, max_train_size=train_days)
    splits = reference(judge, "walk-forward-splits")(days, 4, 3, embargo, train_days)
    np.testing.assert_equal(splits, list(splitter.split(days)))


def test_group_folds_without_ties(judge):
    patients = np.repeat(list("abcdefg"), [3, 9, 1, 6, 4, 7, 2])
    folds = np.array(reference(judge, "group-k-fold")(list(patients), 3))
    for fold, (_, test) in enumerate(GroupKFold(3).split(patients, groups=patients)):
        np.testing.assert_equal(np.flatnonzero(folds == fold), test)


def test_cuped(agrees):
    def oracle(before, after, treated):
        z = after - stats.linregress(before, after).slope * (before - before.mean())
        welch = stats.ttest_ind(z[treated == 1], z[treated == 0], equal_var=False)
        effect = np.mean(welch.confidence_interval())
        return effect, effect / welch.statistic

    agrees(
        "cuped",
        oracle,
        where=lambda before, after, **_: 0 < abs(correlation(before, after)) < 0.9999,
    )


def correlation(x, y):
    return np.corrcoef(x, y)[0, 1] if np.ptp(x) else 0
