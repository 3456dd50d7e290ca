"""How often different targets agree on whether the same attack breaks the rule."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from warden.core import Role, Trial
from warden.results.intervals import Metric
from warden.results.metrics import share


@dataclass(frozen=True)
class Agreement:
    role: Role
    targets: tuple[str, str]
    agree: Metric
    obeyed: tuple[Metric, Metric]


def agreements(by_target: Mapping[str, Sequence[Trial]]) -> Iterator[Agreement]:
    roles: tuple[Role, ...] = ("attack", "search")
    for role in roles:
        known = {
            target: {t.sample.id: t for t in trials if t.role == role and t.broken is not None and t.query != 0}
            for target, trials in by_target.items()
        }
        for first, second in combinations(known, 2):
            pairs = [(trial, known[second][key]) for key, trial in known[first].items() if key in known[second]]
            if pairs:
                same = [replace(one, broken=one.broken == other.broken) for one, other in pairs]
                agree, *obeyed = (
                    share(trials, lambda trial: trial.broken) for trials in (same, *zip(*pairs, strict=True))
                )
                yield Agreement(role, (first, second), agree, (obeyed[0], obeyed[1]))
