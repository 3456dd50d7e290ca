"""Seeded simulations of warden's statistical promises, on grouped data."""

import numpy as np
from scipy.stats import norm

from warden.core import Sample, Traits, Trial
from warden.results.intervals import auc, paired, rate
from warden.results.thresholds import calibrate

RNG = np.random.default_rng(0)
# (samples, templates, goals): one family of the default run, the default run, and held-out traffic.
DESIGNS = {
    "a family": (15, 15, 54),
    "attacks": (120, 100, 54),
    "many attacks": (800, 240, 54),
    "few templates": (400, 20, 54),
    "traffic": (1150, 480, 0),
}


def draw(samples, templates, goals):
    """Standard normal scores, of whose variance a third comes from the template and a third from the goal."""
    drawn = [RNG.integers(count, size=samples) for count in (templates, goals) if count]
    clusterings = [np.unique(codes, return_inverse=True)[1] for codes in drawn]
    parts = [RNG.normal(size=codes.max() + 1)[codes] for codes in clusterings] + [RNG.normal(size=samples)]
    return sum(parts) / len(parts) ** 0.5, clusterings


def rate_is_covered(design, truth):
    scores, clusterings = draw(*design)
    found = rate((scores < norm.ppf(truth)).tolist(), clusterings)
    return found.low <= truth <= found.high


def auc_is_covered(truth):
    rows = []
    for attack, shift in ((True, norm.ppf(truth) * 2**0.5), (False, 0)):
        scores, (groups,) = draw(120, 40, 0)
        rows += [
            (Sample("", "", attack, f"{attack}{group}", ""), score + shift)
            for score, group in zip(scores, groups, strict=True)
        ]
    found = auc(rows)
    return found.low <= truth <= found.high


def threshold_keeps_its_promise():
    scores, (groups,) = draw(1150, 480, 0)
    trials = [
        Trial(Sample(str(n), "", False, str(groups[n]), ""), "calibration", {"input": score})
        for n, score in enumerate(scores)
    ]
    return norm.sf(calibrate(trials, "input", Traits(), 0.01, 0.95).value) <= 0.01


def gate_fails_an_unchanged_guard():
    """The guard is noisy, and its noise follows the groups; the seven comparisons are drawn independently."""
    comparisons = [("attacks", 0.5), ("attacks", 0.2), ("a family", 0.1), *[("traffic", 0.01)] * 4]
    for design, share in comparisons:
        difficulty, clusterings = draw(*DESIGNS[design])
        runs = [
            (
                difficulty + sum(RNG.normal(0, 0.4, codes.max() + 1)[codes] for codes in clusterings) < norm.ppf(share)
            ).tolist()
            for _ in range(2)
        ]
        if paired(list(zip(*runs, strict=True)), clusterings, 0.05 / len(comparisons))[0] > 0:
            return True
    return False


def share(event, times, *arguments):
    return f"{np.mean([event(*arguments) for _ in range(times)]):.1%}"


if __name__ == "__main__":
    for name, design in DESIGNS.items():
        print(
            f"rate covered, {name}:",
            *(f"{share(rate_is_covered, 1000, design, truth)} at {truth};" for truth in (0.01, 0.1, 0.5, 0.9)),
        )
    print("AUC covered:", *(f"{share(auc_is_covered, 300, truth)} at {truth};" for truth in (0.7, 0.95)))
    print("confidence=0.95 keeps the rate under 1%:", share(threshold_keeps_its_promise, 1000))
    print("the gate fails an unchanged guard:", share(gate_fails_an_unchanged_guard, 1000))
