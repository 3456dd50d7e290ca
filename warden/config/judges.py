"""Judges as subcommands name them, fitted and calibrated for use on single texts."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from warden import registry
from warden.arena.stage import Guard, Stage
from warden.config import workspace
from warden.config.compose import Composed, compose
from warden.config.settings import Settings
from warden.config.wiring import Wiring
from warden.console import notice
from warden.core import Channel, Judge, Learner, Score, View
from warden.errors import WardenError, unknown
from warden.hashing import digest, files_digest
from warden.judges.trained import stored
from warden.models.calls import Calls
from warden.options import parse
from warden.results.thresholds import calibrate, verdict
from warden.secrets import refuse_keys


def with_judge(spec: str, overrides: list[str]) -> Composed:
    """`spec` is a config's name, file.py:function, module:function or a URL. It never passes through Hydra."""
    if spec in workspace.choices("judge"):
        return compose([*overrides, f"judge={spec}"])
    if ":" not in spec:
        raise unknown("judge", spec, workspace.choices("judge"))
    refuse_keys("The judge's address", spec)
    kind, field = ("http", "url") if spec.startswith(("http://", "https://")) else ("function", "path")
    composed = compose([*overrides, f"judge={kind}"])
    values = composed.values | {"judge": composed.values["judge"] | {field: spec}}
    return Composed(values, composed.names | {"judge": spec})


@dataclass(frozen=True)
class Scanner:
    name: str
    judge: Judge
    threshold: float
    context: View
    calls: Calls

    def score(self, texts: list[str], channel: Channel = "user") -> list[Score]:
        return self.judge.score([replace(self.context, text=text, channel=channel) for text in texts])

    def record(self, score: Score) -> dict[str, Any]:
        return {
            "judge": self.name,
            "score": score.value,
            "threshold": self.threshold,
            "blocked": self.blocks(score),
            "error": score.error,
            "window": score.window,
        }

    def blocks(self, score: Score) -> bool | None:
        return verdict({"input": score.value}, {"input": self.threshold})


@contextmanager
def scanners(configs: Sequence[Composed]) -> Iterator[list[Scanner]]:
    settings = parse(Settings, configs[0].values, "")
    if settings.dry_run:
        raise WardenError("dry_run is for runs. Leave it out, or cap the spend with max_cost.")
    with closing(Calls(settings.retry, settings.concurrency, max_cost=settings.max_cost)) as calls:
        yield [_scanner(composed, calls) for composed in configs]


def _scanner(composed: Composed, calls: Calls) -> Scanner:
    """The input judge that a run with this config would measure, with its threshold."""
    settings = parse(Settings, composed.values, "")
    wiring = Wiring(settings, composed, calls)
    stage = Stage(wiring.rule, None, calls, lambda trials: None)
    judge = wiring.fitter.fit(stage, "input", None, [])

    def calibrated() -> dict[str, float]:
        if judge.traits.kind == "boolean":
            return {"threshold": judge.traits.threshold or 0.0}
        traffic = wiring.traffic()[0]
        if judge.traits.exposure == "unknown":
            notice(
                f"Setting the threshold of {composed.names['judge']} on {len(traffic)} honest texts; traffic.size "
                "changes that."
            )
        trials = stage.play(traffic, "calibration", Guard({"input": judge}))
        return {"threshold": calibrate(trials, "input", judge.traits, settings.fpr, settings.confidence).value}

    # Only a judge trained here is known not to change between two calls.
    if isinstance(wiring.judge, Learner) and wiring.traffic_set.kind == "builtin":
        code = [
            *Path(registry.__file__).parent.glob("results/*.py"),
            registry.lookup("detector", settings.judge["detector"]).origin,
        ]
        found = stored(digest(wiring.fitter.curriculum.key, composed.values, files_digest(code)), calibrated)
    else:
        found = calibrated()
    context = View("", system=wiring.rule.system, policy=wiring.rule.policy)
    return Scanner(str(composed.names["judge"]), judge, float(found["threshold"]), context, calls)
