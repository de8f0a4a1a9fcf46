import itertools
import math
from fractions import Fraction

import numpy as np
import pytest
from scipy import stats
from scipy.spatial import distance


def test_kl_js_divergence(agrees):
    agrees(
        "kl-js-divergence", lambda p, q: (stats.entropy(p, q), distance.jensenshannon(p, q) ** 2)
    )


def test_inverse_cdf_sampling(agrees):
    def oracle(weights, uniforms):
        totals = list(itertools.accumulate(map(Fraction, weights.tolist())))
        return [
            min(i for i, total in enumerate(totals) if Fraction(u) < total / totals[-1])
            for u in uniforms
        ]

    agrees("inverse-cdf-sampling", oracle)


def test_reservoir_sampling(agrees):
    def oracle(items, k, uniforms):
        slots = [
            *range(k),
            *(math.floor(Fraction(u) * seen) for seen, u in enumerate(uniforms, k + 1)),
        ]
        latest = dict(zip(slots, items, strict=False))
        return [latest[slot] for slot in range(min(k, len(items)))]

    agrees("reservoir-sampling", oracle)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_bootstrap_confidence_interval(agrees):
    def oracle(data, indices, statistic, confidence):
        estimates = np.array([getattr(np, statistic)(data[row]) for row in indices])
        # With no new resamples, SciPy summarises the distribution of an earlier result.
        earlier = stats.bootstrap(([0, 1],), np.mean, n_resamples=2, method="percentile")
        earlier.bootstrap_distribution = estimates
        result = stats.bootstrap(
            ([0, 1],),
            np.mean,
            n_resamples=0,
            bootstrap_result=earlier,
            confidence_level=confidence,
            method="percentile",
        )
        return *result.confidence_interval, result.standard_error

    agrees("bootstrap-confidence-interval", oracle)


def test_two_proportion_z_test(agrees):
    def oracle(successes_a, trials_a, successes_b, trials_b, alternative):
        table = np.array(
            [[successes_a, trials_a - successes_a], [successes_b, trials_b - successes_b]], float
        )
        chi2 = (
            stats.chi2_contingency(table, correction=False).statistic if table.sum(0).all() else 0
        )
        z = math.copysign(math.sqrt(chi2), successes_b * trials_a - successes_a * trials_b)
        tails = {
            "less": stats.norm.cdf(z),
            "greater": stats.norm.sf(z),
            "two-sided": stats.chi2.sf(chi2, 1),
        }
        return z, tails[alternative]

    agrees("two-proportion-z-test", oracle)


def test_viterbi_decoding(agrees):
    def oracle(initial, transition, emission, observations):
        paths = np.array(list(itertools.product(range(len(initial)), repeat=len(observations))))
        moves, emitted = transition[paths[:, :-1], paths[:, 1:]], emission[paths, observations]
        with np.errstate(divide="ignore"):
            scores = np.log(np.hstack([initial[paths[:, :1]], moves, emitted])).sum(axis=1)
        return paths[scores.argmax()], scores.max()

    agrees(
        "viterbi-decoding",
        oracle,
        where=lambda initial, observations, **_: len(initial) ** len(observations) < 70_000,
    )
