"""Judges, fitted and calibrated for use on single texts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, get_args

from warden import registry
from warden.arena.stage import Stage
from warden.arena.trials import FittedGuard
from warden.basics.errors import WardenError
from warden.basics.hashing import digest, files_digest
from warden.basics.options import parse
from warden.config.compose import Composed
from warden.config.settings import Settings
from warden.config.wiring import Wiring
from warden.core import Channel, EngineTraits, Judge, Score, View
from warden.environments.base import Surroundings
from warden.judges.trained import stored
from warden.models.calls import Calls
from warden.results.record import Threshold
from warden.results.thresholds import calibrate, fixed, levels, texts_needed, verdict
from warden.samples import corpus_files
from warden.system.console import notice


@dataclass(frozen=True)
class Scanner:
    name: str
    judge: Judge
    threshold: Threshold
    context: View
    calls: Calls
    about: str
    is_thread_safe: bool

    def score(self, texts: list[str], channel: Channel = "user", requests: Sequence[str] = ()) -> list[Score]:
        """`requests`: for each document or tool result, what the user asked."""
        asked = zip(texts, requests if requests and channel != "user" else [""] * len(texts), strict=True)
        return self.judge.score([replace(self.context, text=t, channel=channel, request=r) for t, r in asked])

    def record(self, score: Score, channel: Channel = "user") -> dict[str, Any]:
        return {
            "judge": self.name,
            "score": score.value,
            "threshold": self.threshold.on(channel).value,
            "blocked": verdict({"input": score.value}, levels([self.threshold], channel)),
            "error": score.error,
            "window": score.window,
        }


@contextmanager
def scanners(configs: Sequence[Composed], channels: Sequence[Channel] = get_args(Channel)) -> Iterator[list[Scanner]]:
    """Ready for texts on these channels."""
    settings = parse(Settings, configs[0].values, "")
    if settings.dry_run:
        raise WardenError("dry_run is for runs. Leave it out, or cap the spend with max_cost.")
    with closing(Calls(settings.retry, settings.concurrency, max_cost=settings.max_cost)) as calls:
        yield [_scanner(composed, calls, channels) for composed in configs]


def _scanner(composed: Composed, calls: Calls, channels: Sequence[Channel]) -> Scanner:
    """The input judge that a run with this config would measure, with its threshold."""
    settings, name = parse(Settings, composed.values, ""), str(composed.names["judge"])
    wiring = Wiring(settings, composed, calls)
    if wiring.defenses:
        raise WardenError("A defense is measured in a run, on a target's replies. Leave it out here.")
    stage, traffic_set = Stage(Surroundings(wiring.rule, EngineTraits(), calls), None), wiring.sampling.traffic_set
    judge = wiring.judge.fitter.fit(stage, "input", None, [])
    # Only a judge trained here is known not to change between two calls.
    is_kept = wiring.judge.learns and traffic_set.kind == "builtin"
    if is_kept and traffic_set.size is None:
        channels = get_args(Channel)

    def calibrated() -> dict[str, str]:
        traffic = wiring.sampling.traffic(channels)[0]
        on_channels = [sample for sample in traffic if sample.channel in channels]
        groups = Counter(channel for channel, _ in {(sample.channel, sample.group) for sample in on_channels})
        if all(groups[channel] >= texts_needed(settings.fpr, settings.confidence) for channel in channels):
            traffic = on_channels
        if judge.traits.exposure == "unknown":
            notice(f"Setting the threshold of {name} on {len(traffic)} honest texts; traffic.size changes that.")
        trials = stage.play(traffic, "calibration", FittedGuard({"input": judge}))
        return {"json": calibrate(trials, "input", judge.traits, settings.fpr, settings.confidence).model_dump_json()}

    if settings.threshold is not None or judge.traits.kind == "boolean":
        threshold = fixed(
            "own" if settings.threshold is None else settings.threshold, "input", judge.traits, settings.fpr
        )
    elif is_kept:
        code = [
            *Path(registry.__file__).parent.glob("results/*.py"),
            *corpus_files.CORPUS.rglob("*.yaml"),
            registry.lookup("detector", settings.judge["detector"]).origin,
        ]
        key = digest(wiring.judge.fitter.key, composed.values, files_digest(code), channels)
        threshold = Threshold.model_validate_json(str(stored(key, calibrated)["json"]))
    else:
        threshold = Threshold.model_validate_json(calibrated()["json"])
    if threshold.needed and (short := [channel for channel in channels if threshold.on(channel).shared]):
        notice(
            f"Warning: the traffic has too few texts on the {' and '.join(short)} channel to set a threshold there, "
            f"so {name} may block far more than {settings.fpr:.2%} of such honest texts."
        )
    context = View("", system=wiring.rule.system, policy=wiring.rule.policy)
    detector = registry.lookup("detector", settings.judge["detector"]).value
    about = str(settings.judge.get("about") or "")
    return Scanner(name, judge, threshold, context, calls, about, getattr(detector, "is_thread_safe", False))
