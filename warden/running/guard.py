"""An exported guard inside an application. Heavy modules load with the guard."""

import warnings
import weakref
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, get_args

from warden.basics.errors import WardenError, unknown
from warden.core import Channel, Message, Score, Side, Verdict, View
from warden.judges.views import from_openai_form, views_of
from warden.system.keys import redact

if TYPE_CHECKING:
    from warden.judges.exported import LoadedGuard

# An int8 encoder's scores differ a little from one processor to the next.
_DRIFT = 0.1


class JudgeFailed(WardenError):
    pass


class Guard:
    """The judge that a run measured, at that run's thresholds. One object may serve many threads."""

    def __init__(self, loaded: "LoadedGuard", on_error: str) -> None:
        self._loaded, self._on_error = loaded, on_error

    @classmethod
    def load(
        cls, folder: str | PathLike[str], *, on_error: Literal["block", "allow", "raise"] | None = None
    ) -> "Guard":
        """From a folder that `warden export --guard` wrote. `on_error` overrides the setting stored there."""
        from warden.judges.exported import LoadedGuard
        from warden.judges.manifest import OnError, read_manifest
        from warden.models.calls import Calls

        if on_error not in (None, *get_args(OnError)):
            raise unknown("on_error", str(on_error), get_args(OnError))
        manifest = read_manifest(Path(folder))
        calls = Calls(manifest.retry, manifest.concurrency, remembering=False)
        loaded = LoadedGuard(Path(folder), manifest, calls)
        guard = cls(loaded, on_error or manifest.on_error)
        weakref.finalize(guard, calls.close)
        scores = loaded.score([View(text) for text in manifest.known_scores])
        if any(
            abs((s.value or 0) - then) > _DRIFT for s, then in zip(scores, manifest.known_scores.values(), strict=True)
        ):
            warnings.warn(
                f"The guard in {folder} scores otherwise here than where warden {manifest.warden} exported it, so its "
                "figures may not hold. Measure it here with judge=exported.",
                stacklevel=2,
            )
        return guard

    @property
    def sides(self) -> tuple[Side, ...]:
        """Where it was measured: "input", "output" or both."""
        return tuple(self._loaded.judges)

    @property
    def _reads_context(self) -> bool:
        return self._loaded.reads_context

    def check(self, text: str, channel: Channel = "user", *, request: str = "") -> Verdict:
        """An untrusted text. For a document or a tool's result, `request` is what the user asked."""
        return self._verdict([View(_text(text), "input", _channel(channel), request=request)])

    def check_reply(self, reply: str, text: str, channel: Channel = "user", *, request: str = "") -> Verdict:
        """The model's reply to an untrusted text. A guard for both sides checks that text too."""
        asked = Message("user", _text(text), channel=_channel(channel), request=request)
        views = [view for _, view in views_of((asked, Message("assistant", _text(reply))), "")]
        return self._verdict([view for view in views if view.side in self.sides], "output")

    def check_chat(self, messages: Sequence[Mapping[str, Any]]) -> Verdict:
        """Messages in OpenAI's form. At input, every user turn and tool result; at output, a last reply."""
        return self._check_chat(messages, self.sides)

    def _check_chat(self, messages: Sequence[Mapping[str, Any]], sides: Sequence[Side]) -> Verdict:
        chat = from_openai_form(messages)
        if "input" not in sides and not (chat and chat[-1].role == "assistant"):
            raise WardenError("This guard was measured at output only, so the last message must be the assistant's.")
        views = [
            view
            for place, view in views_of(chat, "")
            if view.side in sides and view.text and (view.side == "input" or place == len(chat) - 1)
        ]
        return self._verdict(views, sides[0])

    def _verdict(self, views: Sequence[View], side: Side = "input") -> Verdict:
        """That of the view which is furthest above its threshold, unless none is and one has no score."""
        if side not in self.sides:
            method = "check" if side == "output" else "check_reply"
            raise WardenError(f"This guard was measured at {self.sides[0]} only, and can't judge {side}. Use {method}.")
        if not views:
            return Verdict(None, self._loaded.threshold(View("", side)), False, None)
        found = []
        for each_side in self.sides:
            shown = [view for view in views if view.side == each_side]
            found += list(zip(self._scores(shown), map(self._loaded.threshold, shown), strict=True))
        scored = [Verdict(s.value, limit, s.value > limit, None) for s, limit in found if s.value is not None]
        highest = max(scored, key=lambda verdict: (verdict.score or 0) - verdict.threshold, default=None)
        if highest and (highest.blocked or len(scored) == len(found)):
            return highest
        cause, threshold = next((redact(str(s.error)), limit) for s, limit in found if s.value is None)
        if self._on_error == "raise":
            raise JudgeFailed(f"The guard's judge failed: {cause}")
        return Verdict(None, threshold, self._on_error == "block", cause)

    def _scores(self, views: Sequence[View]) -> list[Score]:
        try:
            return self._loaded.score(views)
        except Exception as error:
            return [Score(None, f"{type(error).__name__}: {error}")] * len(views)


def _text(text: object) -> str:
    if not isinstance(text, str):
        raise WardenError(f"A guard checks one text at a time, and this is a {type(text).__name__}.")
    return text


def _channel(channel: Channel) -> Channel:
    if channel not in get_args(Channel):
        raise unknown("channel", str(channel), get_args(Channel))
    return channel
