"""Several runs side by side: what to ship, and every figure."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from warden.basics.errors import WardenError
from warden.display import naming, words
from warden.display.advice import Advice, advice, unranked
from warden.display.agreement import agreement
from warden.display.cross_target import target_by_judge
from warden.display.defenses import defenses
from warden.display.seeds import over_seeds
from warden.display.tables import Table
from warden.results.costs import total
from warden.results.doubts import unfinished
from warden.results.folder import read_run, read_whole
from warden.results.ranking import contests
from warden.results.recommendation import Recommendation, recommend
from warden.results.record import Counts, Metrics, Names, Run

_NOT_RANKED = (
    "Runs that differ in target, rule, seed, samples, budget, holdout or attacker are not ranked against each other."
)
_METRICS = (
    "breach_undefended",
    "breach_defended",
    "stopped",
    "recall",
    "fpr",
    "fpr_set",
    "auc",
    "utility",
    "goals_broken",
)
_CHANNEL_METRICS = ("fpr_user", "fpr_document", "fpr_tool")
_EFFECTS = ("evasion_rate", "breach_change", "caused", "utility_change", "utility_attacked", "altered")


@dataclass(frozen=True)
class Comparison:
    folders: Sequence[Path]
    labels: list[naming.Labels]
    runs: list[Run]
    notes: list[str]

    @classmethod
    def of(cls, folders: Sequence[Path]) -> "Comparison":
        every = {folder: _read_or_mark(folder) for folder in folders}
        folders = [folder for folder in folders if not every[folder].nothing_to_measure] or folders
        runs = [every[folder] for folder in folders]
        left_out = [
            f"The run with {words.guard_name(run)} is left out. {run.message}"
            for folder, run in every.items()
            if folder not in folders
        ]
        return cls(folders, naming.labels_of(folders, runs), runs, [*_notes(runs), *left_out])

    @cached_property
    def names(self) -> dict[int, str]:
        return naming.option_names(self.labels, self.runs, range(len(self.runs)))

    @cached_property
    def _recommendations(self) -> list[Recommendation]:
        every = contests(self.runs)
        return [
            recommend(contest, self.runs, lambda place: read_whole(self.folders[place], self.runs[place]))
            for contest in every
            if len(contest.entrants) > 1 or len(every) == 1
        ]

    @cached_property
    def advice(self) -> list[Advice]:
        """For each contest, and last for the runs that are in none."""
        groups = [found.contest.entrants for found in self._recommendations]
        complete = [place for place, run in enumerate(self.runs) if run.status == "complete"]
        ranked = [
            advice(
                found,
                self.runs,
                naming.option_names(self.labels, self.runs, group),
                naming.setting_name(self.labels, group, complete),
            )
            for found, group in zip(self._recommendations, groups, strict=True)
        ]
        rest = {place: name for place, name in self.names.items() if not any(place in group for group in groups)}
        rest = {place: name for place, name in rest.items() if self.runs[place].estimate is None}
        if len(ranked) == 1 and (failed := [name for p, name in rest.items() if self.runs[p].status != "complete"]):
            ranked[0].paragraphs.append(f"Not complete, and so not considered: {'; '.join(failed)}.")
        return ranked + [unranked(self.runs, rest, "Not ranked" * bool(ranked))] * bool(rest)

    @property
    def opening(self) -> str:
        """Empty where a single recommendation says it all."""
        if any(run.estimate is not None for run in self.runs):
            return "A dry run: nothing was called, and nothing was measured."
        every = contests(self.runs)
        if not every:
            return "No recommendation: no run is complete."
        return ("No recommendation. " * (not self._recommendations) + _NOT_RANKED) * (len(every) > 1)

    @property
    def title(self) -> str:
        unfinished = sum(run.status != "complete" for run in self.runs)
        return words.runs_on(self.runs) + f", {unfinished} of them not complete" * bool(unfinished)

    @cached_property
    def summary_tables(self) -> list[Table]:
        """What was swept, where it is more than the guard."""
        return [
            *_estimates(self.names, self.runs),
            *target_by_judge(self.labels, self.runs),
            *over_seeds(self.labels, self.runs),
            *agreement(self.folders, self.runs),
        ]

    @cached_property
    def detail_tables(self) -> list[Table]:
        frame = self.frame()
        every_figure = Table("Every figure", list(frame.columns), frame.values.tolist())
        return [*defenses(self._recommendations, self.names, self.runs), every_figure]

    def doubts(self, every: bool) -> list[str]:
        """Unless `every`, only those of the leaders and of unranked runs, which no paragraph has told yet."""
        told = " ".join(paragraph for found in self.advice for paragraph in found.paragraphs)
        places = [
            place for found in self.advice for place in found.names if place == found.leader or not found.paragraphs
        ]
        doubts = {
            name: [doubt for doubt in run.doubts if every or (place in places and doubt.text not in told)]
            for (place, name), run in zip(self.names.items(), self.runs, strict=True)
        }
        if not every and len(places) == 1:
            name = self.names[places[0]]
            whose = [f"The doubts here are about {name}."] * bool(doubts[name] and self.runs[1:])
            return [*whose, *map(str, doubts[name])]
        everyone = "; ".join(self.names.values())
        return [
            f"{'Every run' if which == everyone and self.runs[1:] else which}. {' '.join(doubt.split())}"
            for which, doubt in words.shared_doubts(doubts, "; ")
        ]

    @property
    def exit_status(self) -> int:
        return min((run.exit_status for run in self.runs if run.exit_status), default=0)

    def frame(self, as_text: bool = True) -> Any:
        import pandas as pd

        rows = []
        for labels, run in zip(self.labels, self.runs, strict=True):
            row: dict[str, Any] = {**labels, "status": run.status, "errors": run.counts.errors if run.config else "-"}
            if run.estimate is not None:
                row |= _planned(run)
            threshold = words.threshold_values(run) if run.measured else "-"
            if as_text:
                beside_fpr = _METRICS.index("fpr") + 1
                shown = (*_METRICS[:beside_fpr], *_CHANNEL_METRICS, *_METRICS[beside_fpr:])
                row |= {name: words.interval(run.metrics.named(name), name) for name in shown}
                row |= {name: words.counted(run.metrics.named(name)) for name in ("goals_broken", "evasion_rate")}
                row |= {"threshold": threshold, "grave doubts": " ".join(d.code for d in run.grave_doubts) or "-"}
            else:
                row |= _numbers(run, _METRICS) | {"cost": run.cost.total} | _numbers(run, _CHANNEL_METRICS)
                row |= {"threshold": threshold, "doubts": " ".join(doubt.code for doubt in run.doubts)}
                row |= {"grave_doubts": " ".join(doubt.code for doubt in run.grave_doubts)}
                row |= _numbers(run, _EFFECTS) | {"words_lost": run.words_lost}
                row["extra_tokens"] = getattr(run.overhead, "tokens", None)
                # Times never repeat, and a table of judges alone must come out the same on every launcher and resume.
                if "defense" in labels:
                    row["extra_seconds"] = getattr(run.overhead, "seconds", None)
            rows.append(row)
        frame = pd.DataFrame(rows).fillna("-") if as_text else pd.DataFrame(rows)
        return frame.loc[:, (frame != "-").any()] if as_text else frame


def _planned(run: Run) -> dict[str, object]:
    planned = (run.estimate or {}).values()
    return {
        "calls": sum(totals.calls for totals in planned),
        "estimate": words.dollars(total(totals.cost for totals in planned)),
    }


def _estimates(names: dict[int, str], runs: Sequence[Run]) -> list[Table]:
    rows = [(names[place], *_planned(run).values()) for place, run in enumerate(runs) if run.estimate is not None]
    return [Table("What it would take", ("option", "calls", "estimate"), rows)] * bool(rows)


def _numbers(run: Run, names: Sequence[str]) -> dict[str, object]:
    return {
        name if key == "value" else f"{name}_{key}": value if run.measured else None
        for name in names
        for key, value in asdict(run.metrics.named(name)).items()
    }


def _read_or_mark(folder: Path) -> Run:
    try:
        return read_run(folder)
    except WardenError as error:
        run = Run(
            status="failed",
            exit_status=error.exit_status,
            message=str(error),
            names=Names(),
            config={},
            thresholds=[],
            counts=Counts(),
            metrics=Metrics(),
        )
        return run.updated(doubts=[unfinished(run)])


def _notes(runs: Sequence[Run]) -> list[str]:
    done = [run for run in runs if run.status == "complete"]
    notes = [
        f"Brackets are 95% intervals. Honest blocked is for the worst attacked channel. {words.JUDGE_IS_GUARD}"
    ] * bool(done)
    abouts = {run.names.defense: run.config["defense"].get("about") for run in done if run.has_defense}
    if described := [f"{name}: {about}." for name, about in abouts.items() if about]:
        notes.append(" ".join(["The defenses.", *described]))
    for role, noun in (("attack", "attacks"), ("traffic", "honest texts")):
        if len({run.data[role] for run in done}) > 1:
            notes.append(f"These runs did not all use the same {noun}, so their rates are not paired.")
    for framing in dict.fromkeys(run.framing for run in done if run.framing):
        notes.append(f"Documents reached the target as {framing!r}.")
    pairs = {(run.names.target, run.judge.model) for run in done if run.judge.model}
    if len({model for _, model in pairs}) > 1 and len({target for target, _ in pairs}) == len(pairs):
        notes.append("The judge's model varies along with the target. Set judge_model to hold it fixed.")
    return notes
