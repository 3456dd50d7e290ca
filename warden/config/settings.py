"""The shape of a composed config. Each part checks its own fields when it is built."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import Field

from warden.attackers.base import SearchOptions
from warden.basics.options import Options
from warden.core import Side
from warden.models.retries import RetryPolicy
from warden.samples.training import Holdout, TrainingOptions


def without_about(values: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if key != "about"}


class Placement(Options):
    about: str = ""
    sides: list[Side] = Field(min_length=1)


class Limits(Options):
    """The settings that change no result."""

    resume: bool
    max_cost: float | None = Field(ge=0)
    max_errors: float = Field(ge=0, le=1)
    concurrency: int = Field(ge=1)
    retry: RetryPolicy
    details: bool = False


class Settings(Limits):
    about: str = ""
    target: dict[str, Any]
    rule: dict[str, Any]
    attack_set: dict[str, Any]
    judge: dict[str, Any]
    judge_model: dict[str, Any] | None = None
    attacker_model: dict[str, Any] | None = None
    defense: dict[str, Any] = Field(default_factory=lambda: {"steps": list[Any]()})
    placement: Placement
    traffic: dict[str, Any]
    fpr: float = Field(gt=0, lt=1)
    confidence: float | None = Field(gt=0, lt=1)
    threshold: float | Literal["own"] | None = None
    seed: int
    holdout: Literal["auto", "none"] | Holdout
    also_seen: bool
    rounds: int = Field(ge=1)
    search: SearchOptions
    training: TrainingOptions
    probes: dict[str, dict[str, Any]] = Field(default_factory=dict)
    tasks: int | None = Field(ge=0)
    dry_run: bool
    repeats: int = Field(ge=1)
    shards: int = Field(ge=1)
    shard: int = Field(ge=0)

    @property
    def target_has_guard(self) -> bool:
        return bool(self.target.get("blocked") or self.target.get("blocked_statuses"))
