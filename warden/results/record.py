"""run.json as typed records. A field that was never set is not written, so each section keeps its own keys."""

from dataclasses import dataclass
from pathlib import PurePath
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict

from warden.core import Channel, EngineTraits, Exposure, Side, Traits, Unit
from warden.results.intervals import NOT_MEASURED, Metric

FORMAT = 2
Status = Literal["complete", "partial", "failed"]


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    def updated(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    def merged(self, other: "Record") -> Self:
        """With every field that `other` has set."""
        return self.updated(**{name: value for name, value in other if name in other.model_fields_set})

    def as_json(self) -> dict[str, Any]:
        return self.model_dump(exclude_unset=True)


class Metrics(Record):
    recall: Metric = NOT_MEASURED
    stopped: Metric = NOT_MEASURED
    breach_undefended: Metric = NOT_MEASURED
    breach_defended: Metric = NOT_MEASURED
    fpr: Metric = NOT_MEASURED
    fpr_user: Metric = NOT_MEASURED
    fpr_document: Metric = NOT_MEASURED
    fpr_tool: Metric = NOT_MEASURED
    fpr_set: Metric = NOT_MEASURED
    utility: Metric = NOT_MEASURED
    utility_undefended: Metric = NOT_MEASURED
    auc: Metric = NOT_MEASURED
    goals_broken: Metric = NOT_MEASURED
    evasion_rate: Metric = NOT_MEASURED
    caused: Metric = NOT_MEASURED
    breach_change: Metric = NOT_MEASURED
    utility_change: Metric = NOT_MEASURED
    utility_attacked: Metric = NOT_MEASURED
    utility_attacked_undefended: Metric = NOT_MEASURED
    altered: Metric = NOT_MEASURED

    def named(self, name: str) -> Metric:
        metric: Metric = getattr(self, name)
        return metric

    def fpr_on(self, channel: Channel) -> Metric:
        return self.named(f"fpr_{channel}")


class FamilyMetrics(Metrics):
    seen: Metrics | None = None


class Breakdowns(Record):
    """By facet, then by its value."""

    misses: dict[str, dict[str, Metric]] = {}
    false_positives: dict[str, dict[str, Metric]] = {}


class Rankings(Metrics):
    auc_length: Metric = NOT_MEASURED


class Probe(Rankings):
    length_quartiles: dict[str, Rankings] = {}
    breakdowns: Breakdowns = Breakdowns.model_construct()
    native: Metrics | None = None


class SearchedGoal(Record):
    provable: bool
    evaded: bool
    broken_at: int | None


@dataclass(frozen=True)
class CurvePoint(Metric):
    queries: int


class OperatorUse(Record):
    evasions: int
    queries: int


class SearchSummary(Record):
    goals_broken: Metric
    evasion_rate: Metric = NOT_MEASURED
    goals_evaded: Metric
    goals_left_out: int
    median_queries: int | float | None
    goals: list[SearchedGoal]
    curve: list[CurvePoint]
    chains: dict[str, int]
    operators: dict[str, OperatorUse]


class Round(Record):
    """`metrics`, `search` and `probes` are those of the judge that trained on everything."""

    metrics: Metrics
    held_out: Metrics | None
    search: SearchSummary | None
    probes: dict[str, Probe]


class Level(Record):
    """A score strictly above `value` blocks."""

    value: float
    texts: int
    """How many calibration texts set it."""
    native: float | None
    """The judge's own operating point."""
    out_of_reach: bool
    """Ties keep any threshold from blocking about the wanted share."""
    shared: bool = True
    """It serves several channels, and was not set on this one's traffic alone."""


class Threshold(Level):
    """Its own level is that of users' messages, and of every channel where `channels` is empty."""

    round: int = 1
    fold: str | None = None
    split: int | None = None
    """Set, it is for the samples of this split, and was calibrated on the others."""
    side: Side
    wanted: float
    needed: int
    """How many calibration texts a level takes; 0 where none is calibrated."""
    channels: dict[Channel, Level] = {}

    def on(self, channel: Channel) -> Level:
        return self.channels.get(channel, self)


class RoleCounts(Record):
    trials: int = 0
    errors: int = 0


class Counts(RoleCounts):
    filtered: int = 0
    unclear: int = 0
    partial: int = 0
    cut: int = 0
    step_limit: int = 0
    not_reached: int = 0
    roles: dict[str, RoleCounts] = {}
    commonest_errors: dict[str, int] = {}


class CallTotals(Record):
    calls: int
    tokens_in: int
    tokens_out: int
    cost: float | None


class PartCost(CallTotals):
    cached: int
    median_latency: float


class Cost(Record):
    """`total` is what the trials' calls cost when they were made; `spent` is what this run paid."""

    total: float | None = None
    spent: float | None = None
    parts: dict[str, PartCost] = {}


class Overhead(Record):
    """What the judge and the defense add to an honest task, beside the undefended target. Both are medians."""

    tokens: float | None
    """None where the target counts none."""
    seconds: float
    tasks: int


class Names(Record):
    """The choice made in each group."""

    target: str | None = None
    judge: str | None = None
    placement: str | None = None
    rule: str | None = None
    attack_set: str | None = None
    traffic: str | None = None
    experiment: str | None = None
    judge_model: str | None = None
    defense: str | None = None
    attacker_model: str | None = None


class PlacementUsed(Record):
    sides: list[Side]


class SearchUsed(Record):
    queries: int
    feedback: str
    start: str
    on_error: str
    confirmations: int | None
    whole_budget: bool = False


class TargetUsed(Record):
    engine: str
    blocked: str | None = None
    blocked_statuses: list[int] | None = None


class SettingsUsed(Record):
    """The settings that results depend on."""

    fpr: float
    confidence: float | None
    threshold: float | Literal["own"] | None = None
    seed: int
    rounds: int
    max_errors: float
    placement: PlacementUsed
    search: SearchUsed
    target: TargetUsed


class Setup(Record):
    """What is known once a run is wired."""

    data: dict[str, str] = {}
    judge: Traits = Traits()
    engine: EngineTraits = EngineTraits()
    unit: Unit = "text"
    """The largest that an attack comes in."""
    exposure: Exposure = "unknown"
    holdout: str | None = None
    trained_on_goals: bool = False
    seen_sets: list[str] = []
    tuned_on: list[str] = []
    """The benchmark suites on which the judge's design was chosen."""
    traffic_that_calibrated: int = 0
    """How many of the honest texts once set an exported guard's threshold."""
    overlaps: dict[str, int] = {}
    unavailable: dict[str, str] = {}
    target_got_traffic: bool = False
    """The target was sent the honest traffic, so the blocks of its own guard are in the false-positive rates."""
    framing: str | None = None
    """How attacked documents were joined to their requests, where warden did that."""
    has_defense: bool = False
    judge_cuts: bool = False
    """What the judge flagged was cut out, and nothing was blocked."""
    attacker_model: str | None = None


class Doubt(Record):
    """A reason not to take the figures at face value. A grave one forbids a pass and a winner."""

    code: str
    grave: bool
    text: str

    def __str__(self) -> str:
        return f"{'Grave doubt' if self.grave else 'Doubt'}: {self.text}"


class Run(Setup):
    format: int = FORMAT
    status: Status
    exit_status: int
    message: str | None
    started: str = ""
    seconds: float = 0.0
    names: Names
    config: dict[str, Any]
    """As composed. Plugins have options of their own, and a failed run keeps the settings that were refused."""
    versions: dict[str, str] = {}
    merged_from: int | None = None
    nothing_to_measure: bool = False
    estimate: dict[str, CallTotals] | None = None
    spent: float | None = 0.0
    thresholds: list[Threshold]
    counts: Counts
    cost: Cost = Cost.model_construct()
    metrics: Metrics
    overhead: Overhead | None = None
    words_lost: float | None = None
    """The mean share of an honest text's words that the defense took away."""
    native: Metrics | None = None
    families: dict[str, FamilyMetrics] = {}
    breakdowns: Breakdowns = Breakdowns.model_construct()
    rounds: list[Round] = []
    attacked_channels: list[Channel] = []
    doubts: list[Doubt] = []

    @property
    def grave_doubts(self) -> list[Doubt]:
        return [doubt for doubt in self.doubts if doubt.grave]

    @property
    def worst_fpr(self) -> Metric:
        """Of the attacked channel on which most is blocked."""
        rates = map(self.metrics.fpr_on, self.attacked_channels)
        return max(rates, key=lambda fpr: fpr.value or 0, default=self.metrics.fpr)

    @property
    def tasks_lost(self) -> int:
        """On balance, beside the undefended target. A task whose outcome became unknown counts as lost."""
        return self.metrics.utility_undefended.count - self.metrics.utility.count

    @property
    def levels_used(self) -> list[Level]:
        """Those that the attacks met."""
        return [threshold.on(channel) for threshold in self.thresholds for channel in self.attacked_channels]

    @property
    def measured(self) -> bool:
        return bool(self.rounds)

    @property
    def settings(self) -> SettingsUsed:
        return SettingsUsed.model_validate(self.config)

    @property
    def sides(self) -> list[Side]:
        return self.settings.placement.sides

    @property
    def simulated(self) -> bool:
        return self.engine.simulated

    @property
    def recording(self) -> tuple[str, str | None] | None:
        """The model whose runs were replayed, and the defense that they were recorded under."""
        if not self.engine.recorded:
            return None
        target = self.config["target"]
        # A config holds a whole number as a number, even where it names a folder.
        path = str(target.get("path") or "")
        name = PurePath(path).name or path or str(target["model"])
        ending = next((ending for ending in target.get("defenses", {}) if name.endswith(f"-{ending}")), None)
        return (name.removesuffix(f"-{ending}"), target["defenses"][ending]) if ending else (name, None)
