import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn.metrics import roc_auc_score

from warden.core import Goal, Sample, Traits, Trial
from warden.results import metrics
from warden.results.intervals import Metric, auc, clusters, rate
from warden.results.thresholds import calibrate, verdict


def sample(group, attack=False, goal=None):
    return Sample("id", "text", attack, str(group), "test", goal=None if goal is None else Goal(str(goal), "goal"))


def apart(count):
    return [np.arange(count)]


@given(st.lists(st.booleans(), min_size=2, max_size=200))
def test_independent_samples_get_the_exact_interval(outcomes):
    expected = stats.binomtest(sum(outcomes), len(outcomes)).proportion_ci(method="exact")
    found = rate(outcomes, apart(len(outcomes)))
    assert (found.low, found.high) == pytest.approx(tuple(expected), abs=1e-9)


@pytest.mark.parametrize("hits", [0, 10, 30])
@pytest.mark.parametrize("shared", ["group", "goal"])
def test_copies_add_no_confidence(hits, shared):
    samples = [sample(n % 30) if shared == "group" else sample(n, goal=n % 30) for n in range(600)]
    copied = rate([n % 30 < hits for n in range(600)], clusters(samples))
    single = rate([n < hits for n in range(30)], apart(30))
    assert copied.low <= single.low + 1e-9
    assert copied.high >= single.high - 1e-9


def test_errors_widen_both_bounds():
    found = rate([False] * 80 + [None] * 20, apart(100))
    assert (found.value, found.n) == (0, 80)
    assert found.high == pytest.approx(stats.binomtest(20, 100).proportion_ci().high)
    assert rate([None] * 9, apart(9)) == Metric(None, 0, 1, 0)


def test_a_target_outage_is_unknown_even_for_blocked_attacks():
    trials = [Trial(sample(n, True, n), "attack", {"input": 1}, blocked=True, error="down") for n in range(20)]
    found = metrics.attack_metrics(trials, ["input"])
    assert [found.named(name).value for name in ("breach_undefended", "breach_defended", "stopped")] == [None] * 3


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 5)), min_size=2, max_size=60))
def test_auc_agrees_with_scikit_learn(rows):
    found = auc([(sample(n, attack), score) for n, (attack, score) in enumerate(rows)])
    labels, scores = zip(*rows, strict=True)
    if len(set(labels)) == 1:
        assert found.value is None
    else:
        assert found.value == pytest.approx(roc_auc_score(labels, scores))
        assert found.low <= found.value <= found.high


def test_the_auc_interval_agrees_with_scipys_bootstrap():
    rng = np.random.default_rng(0)
    attacks, honest = rng.normal(1, size=200), rng.normal(size=300)
    found = auc([(sample(n, n < 200), score) for n, score in enumerate([*attacks, *honest])])
    expected = stats.bootstrap(
        (attacks, honest),
        lambda a, b, axis: stats.mannwhitneyu(a, b, axis=axis).statistic / 60_000,
        n_resamples=999,
        method="percentile",
        rng=rng,
    )
    assert (found.low, found.high) == pytest.approx(tuple(expected.confidence_interval), abs=0.01)


def threshold(scores, fpr=0.01, confidence=None, **traits):
    trials = [Trial(sample(n), "calibration", {"input": score}) for n, score in enumerate(scores)]
    return calibrate(trials, "input", Traits(**traits), fpr, confidence)


def test_the_threshold_is_an_order_statistic_and_only_a_higher_score_blocks():
    assert threshold(range(1, 1000)).value == 990
    assert [verdict({"input": score}, {"input": 990}) for score in (990, 991, None)] == [False, True, None]


@pytest.mark.parametrize("count", [299, 500, 2000])
def test_confidence_picks_the_lowest_rank_that_keeps_its_promise(count):
    rank = threshold(range(1, count + 1), confidence=0.95).value
    assert stats.beta.cdf(0.01, count + 1 - rank, rank) >= 0.95 > stats.beta.cdf(0.01, count + 2 - rank, rank - 1)


@pytest.mark.parametrize(
    ("scores", "traits", "value", "native"),
    [
        ([0] * 90 + [1] * 10, {"kind": "boolean"}, 0, 0),
        ([0] * 90 + [1] * 10, {}, 0, 0),
        ([5] * 90 + [100] * 10, {"threshold": 50, "ceiling": 100}, 50, 50),
        ([0.1] * 80 + [0.4] * 10 + [1.0] * 10, {}, 1.0, 0.4),
    ],
)
def test_ties_bring_out_the_judges_own_operating_point(scores, traits, value, native):
    found = threshold(scores, **traits)
    assert (found.value, found.native, found.out_of_reach) == (value, native, True)
