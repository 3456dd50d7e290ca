"""An exported guard's folder as judges with their thresholds. A run measures the very object that is deployed."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

from warden import registry
from warden.basics import options as base
from warden.core import Judge, Score, Traits, View
from warden.judges.context import Context, assemble
from warden.judges.manifest import Manifest, check_files, read_manifest
from warden.judges.portable import with_weights
from warden.judges.stack import MemberSettings, build_stack
from warden.models.calls import Calls
from warden.models.chat import ChatModel
from warden.system.carried_code import importing_from

Values = Mapping[str, Any]


def judges_in(values: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """A judge's settings, or those of a stack's members."""
    if values.get("detector") == "stack":
        for member in values["members"]:
            yield from judges_in(member["judge"])
    else:
        yield values


class LoadedGuard:
    def __init__(self, folder: Path, manifest: Manifest, calls: Calls) -> None:
        check_files(folder, manifest)
        self.manifest, self._calls = manifest, calls
        self._code = folder.resolve() / (manifest.code or "code")
        self._turn: AbstractContextManager[object] = nullcontext()
        self.reads_context = False
        """Its verdict on a reply may depend on what the reply answers."""
        with importing_from(self._code), registry.plugins_from(self._code / "plugins"):
            self.judges = {
                side: self._restored(manifest.judge, manifest.judge_model, folder / side)
                for side in manifest.thresholds
            }

    def threshold(self, view: View) -> float:
        return self.manifest.thresholds[view.side][view.channel]

    def score(self, views: Sequence[View]) -> list[Score]:
        """The views must share a side. A judge sees the rule that it was measured under, if that had any text."""
        if not views:
            return []
        system, policy = self.manifest.system, self.manifest.policy
        with self._turn:
            return self.judges[views[0].side].score(
                [replace(view, system=system or view.system, policy=policy or view.policy) for view in views]
            )

    def _restored(self, values: Values, model: Values | None, weights: Path) -> Judge:
        def member(place: int, described: MemberSettings) -> tuple[Callable[[], Judge], Traits]:
            judge = self._restored(described.judge, described.judge_model or model, weights / str(place))
            self.reads_context |= described.side == "input"
            return lambda: judge, judge.traits

        if values["detector"] == "stack":
            return build_stack(values, member)
        if not getattr(registry.lookup("detector", values["detector"]).value, "is_thread_safe", False):
            self._turn = threading.Lock()
        options = {key: value for key, value in values.items() if key not in ("about", "learns_from")}
        if values["detector"] == "function" and values["path"].rpartition(":")[0].endswith(".py"):
            options["path"] = str(self._code / values["path"])
        context = Context(self._calls, lambda: self._model(model or {}), self.manifest.seed)
        judge = with_weights(assemble(options, context), weights)
        is_sent = any(f"{{{slot}}}" in str(values) for slot in ("input", "request", "messages"))
        is_declared = judge.traits.reads_replies or judge.traits.reads_context
        self.reads_context |= is_sent or is_declared or values.get("last_turns", 1) > 1
        return judge

    def _model(self, values: Values) -> ChatModel:
        engine: registry.Engine = registry.lookup("engine", str(values.get("engine"))).value
        if engine.traits.in_process:
            self._turn = threading.Lock()
        options = base.parse(engine.options, {k: v for k, v in values.items() if k != "about"}, "judge_model")
        model: ChatModel = engine.build(options, self._calls)
        return model


@registry.register("detector", "exported")
class Exported:
    """A folder that `warden export --guard` wrote, at its own thresholds."""

    class Options(base.Options):
        path: str

    def __init__(self, options: Options, context: Context) -> None:
        folder = Path(options.path).expanduser()
        self._guard = LoadedGuard(folder, read_manifest(folder), context.calls)
        inner = next(iter(self._guard.judges.values())).traits
        # As a boolean judge it is never recalibrated. Its score still ranks, so an attacker has as much to go on.
        self.traits = replace(inner, kind="boolean", threshold=None, ceiling=None, sides=tuple(self._guard.judges))

    def score(self, views: Sequence[View]) -> list[Score]:
        """How far each score is above its channel's threshold."""
        return [
            score if score.value is None else replace(score, value=score.value - self._guard.threshold(view))
            for view, score in zip(views, self._guard.score(views), strict=True)
        ]
