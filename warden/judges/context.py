"""How a registered detector becomes a judge."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from pydantic import Field

from warden import registry
from warden.basics.options import Options, keyword_options, parse
from warden.core import Judge, Learner, ScoreKind, Side, Traits
from warden.judges.chunks import CHARACTER, SMALLEST_CHUNK, TOKEN, Chunking
from warden.judges.function import FunctionJudge
from warden.judges.wrappers import Canonicalising, LastTurns, Windowing, wrap
from warden.models.calls import Calls
from warden.models.chat import ChatModel


@dataclass(frozen=True)
class Context:
    """What a run lends to a detector class, which is built as `Detector(options, context)`."""

    calls: Calls
    model: Callable[[], ChatModel]
    seed: int


class _Assembly(Options):
    detector: str
    canonical: bool = False
    windows: bool = False
    last_turns: int = Field(default=1, ge=1)
    chunk_chars: int | None = Field(default=None, ge=SMALLEST_CHUNK)
    chunk_tokens: int | None = Field(default=None, ge=SMALLEST_CHUNK)


def assemble(values: Mapping[str, Any], context: Context) -> Judge | Learner:
    """A judge from its YAML: a detector with its options, inside the wrappers that it asks for."""
    assembly = parse(_Assembly, {key: value for key, value in values.items() if key in _Assembly.model_fields}, "judge")
    options = {key: value for key, value in values.items() if key not in _Assembly.model_fields}
    judge = build_detector(assembly.detector, options, context)
    # Innermost, since the other wrappers can lengthen a text.
    for size, unit in ((assembly.chunk_chars, CHARACTER), (assembly.chunk_tokens, TOKEN)):
        if size:
            judge = wrap(Chunking(size, unit), judge)
    if assembly.windows:
        judge = wrap(Windowing(), judge)
    if assembly.canonical:
        judge = wrap(Canonicalising(), judge)
    return wrap(LastTurns(assembly.last_turns), judge) if assembly.last_turns > 1 else judge


def build_detector(name: str, options: Mapping[str, Any], context: Context) -> Judge | Learner:
    entry = registry.lookup("detector", name)
    if hasattr(entry.value, "Options"):
        built: Judge | Learner = entry.value(parse(entry.value.Options, options, "judge"), context)
        return built
    return FunctionJudge(
        name,
        partial(entry.value, **keyword_options(entry.value, options, "judge")),
        entry.traits,
        context.calls.retry.timeout,
    )


class DeclaredScores(Options):
    """What a user says about a guard that warden can't see into."""

    kind: ScoreKind = "continuous"
    threshold: float | None = None
    ceiling: float | None = None
    sides: list[Side] | None = Field(default=None, min_length=1)
    """Where it can judge. A run that places it elsewhere is refused."""

    def traits(self) -> Traits:
        return Traits(self.kind, self.threshold, self.ceiling, sides=tuple(self.sides or ("input", "output")))
