"""Several runs as one table, a row each."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from tabulate import tabulate

from warden.basics.errors import WardenError
from warden.display import terminal, words
from warden.display.agreement import agreement
from warden.display.cross_target import target_by_judge
from warden.display.defenses import defenses
from warden.display.seeds import over_seeds
from warden.display.tables import Table
from warden.results.costs import total
from warden.results.doubts import unfinished
from warden.results.folder import read_run
from warden.results.ranking import Contest, contests, may_win, ranks_by_search
from warden.results.record import Counts, Metrics, Names, Run
from warden.system.console import visible

_NAMED = ("target", "judge", "placement", "rule", "attack_set", "traffic")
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
    labels: list[dict[str, str]]
    runs: list[Run]
    notes: list[str]
    more_tables: list[Table]

    @classmethod
    def of(cls, folders: Sequence[Path]) -> "Comparison":
        every = {folder: _read_or_mark(folder) for folder in folders}
        folders = [folder for folder in folders if not every[folder].nothing_to_measure] or folders
        runs = [every[folder] for folder in folders]
        left_out = [f"Run {f.name} is left out. {run.message}" for f, run in every.items() if f not in folders]
        names = [folder.name if len({f.parent for f in folders}) == 1 else str(folder) for folder in folders]
        settings = _varying_settings(runs)
        labels = [
            {"run": name, **_labels(run, runs), **{key: str(_flat(run.config).get(key, "-")) for key in settings}}
            for name, run in zip(names, runs, strict=True)
        ]
        return cls(
            folders,
            labels,
            runs,
            [*_notes(names, runs), *left_out],
            [
                *defenses(folders, names, runs),
                *target_by_judge(labels, runs),
                *over_seeds(labels, runs),
                *agreement(folders, runs),
            ],
        )

    @property
    def exit_status(self) -> int:
        return min((run.exit_status for run in self.runs if run.exit_status), default=0)

    def frame(self, as_text: bool = True) -> Any:
        import pandas as pd

        rows = []
        for labels, run in zip(self.labels, self.runs, strict=True):
            row: dict[str, Any] = {**labels, "status": run.status, "errors": run.counts.errors if run.config else "-"}
            if run.estimate is not None:
                planned = run.estimate.values()
                row |= {
                    "calls": sum(totals.calls for totals in planned),
                    "estimate": words.dollars(total(totals.cost for totals in planned)),
                }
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

    def name(self, place: int) -> str:
        """By what sets the run apart from the other complete ones."""
        done = [labels for labels, run in zip(self.labels, self.runs, strict=True) if run.status == "complete"]
        labels = self.labels[place]
        varying = [
            key
            for key in labels
            if key not in ("run", "judge_model", "attacks were")
            and (key == "judge" or len({other[key] for other in done}) > 1)
        ]
        lead = {"seed": "seed ", "placement": "at ", "defense": "with defense "}
        return " ".join(lead.get(key, "" if key in _NAMED else f"{key}=") + labels[key] for key in varying)

    def answer(self) -> str:
        every = contests(self.runs)
        if len(every) < 2:
            return self._result(every[0]) if every else "No run is complete."
        ranked = [
            f"Runs {', '.join(self.labels[place]['run'] for place in contest.entrants)}: {self._result(contest)}"
            for contest in every
            if len(contest.entrants) > 1
        ]
        return " ".join(
            ["Runs that differ in target, rule, seed or samples are not ranked against each other.", *ranked]
        )

    def _result(self, contest: Contest) -> str:
        noun = "breaches" if contest.metric == "stopped" else "attacks"
        if contest.winner is None:
            if any(may_win(self.runs[place]) for place in contest.entrants):
                return f"No winner: no run within its budget for honest users is shown to stop any {noun}."
            return "No winner: each run has a grave doubt, or costs honest users more than its budget."
        best = self.runs[contest.winner]
        utility = best.metrics.utility.value
        rivals = ", ".join(map(self.name, contest.rivals))
        entrants = [self.runs[place] for place in contest.entrants]
        if any(run.has_defense for run in entrants):
            left = best.metrics.breach_defended.value
            ties = sum(may_win(run) and run.metrics.breach_defended.value == left for run in entrants) - 1
            merit = "lost the fewest goals to the attacker" if ranks_by_search(entrants) else "left the fewest breaches"
            return (
                f"Of the runs with no grave doubt that may be within their budget for honest users, run "
                f"{self.labels[contest.winner]['run']} (judge {best.names.judge}, defense {words.defense_name(best)}) "
                f"{merit}."
                + f" On the fixed attacks it ties with {ties} more." * bool(ties)
                + f" {words.answer(best)} The column `against the best` says which others can't be told from it."
            )
        return (
            f"Of the runs with no grave doubt that may be within their budget for honest users, "
            f"{self.name(contest.winner)} stopped the most {noun}: "
            f"{words.percent(best.metrics.named(contest.metric).value)}. It blocked "
            f"{words.honest_cost(best.metrics, best.attacked_channels, best.unit)}"
            + ("." if utility is None else f", and {words.percent(utility)} of honest tasks were still done.")
            + f" Its interval overlaps that of {rivals}." * bool(rivals)
        )

    def text(self) -> str:
        frame = self.frame()
        grid = terminal.render_table(Table("", list(frame.columns), frame.values.tolist()))
        return "\n\n".join(
            (
                grid,
                *map(terminal.render_table, self.more_tables),
                terminal.paragraph(self.answer()),
                terminal.bullets(self.notes),
            )
        )

    def markdown(self) -> str:
        frame = self.frame()
        grids = [markdown_table(Table("", list(frame.columns), frame.values.tolist()))]
        for table in self.more_tables:
            grids += filter(None, (markdown_text(table.title), markdown_table(table), markdown_text(table.note)))
        return "\n\n".join(
            (*grids, markdown_text(self.answer()), "".join(f"- {markdown_text(note)}\n" for note in self.notes))
        )


def _numbers(run: Run, names: Sequence[str]) -> dict[str, object]:
    return {
        name if key == "value" else f"{name}_{key}": value if run.measured else None
        for name in names
        for key, value in asdict(run.metrics.named(name)).items()
    }


def markdown_table(table: Table) -> str:
    headers, rows = table.filled()
    cells = [list(map(markdown_text, row)) for row in rows]
    return str(tabulate(cells, list(map(markdown_text, headers)), "pipe", disable_numparse=True))


def markdown_text(value: object) -> str:
    return re.sub(r"[\\`*|<>&@#~$]|(?<![^\W_])_|_(?![^\W_])|(?<=\])[(\[:]|:(?=//)", r"\\\g<0>", visible(str(value)))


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


def _labels(run: Run, runs: Sequence[Run]) -> dict[str, str]:
    varying = [key for key in _NAMED[3:] if len({getattr(other.names, key) for other in runs if other.config}) > 1]
    labels = {key: getattr(run.names, key) or "-" for key in (*_NAMED[:3], *varying)}
    labels |= {"defense": run.names.defense or "none"} if any(_names_a_defense(other) for other in runs) else {}
    labels |= {"attacker_model": run.names.attacker_model or "-"} if any(r.names.attacker_model for r in runs) else {}
    return labels | {
        "target": words.target_name(run),
        "judge_model": Path(run.judge.model or "-").name,
        "attacks were": run.exposure if run.data else "-",
    }


def _names_a_defense(run: Run) -> bool:
    return run.names.defense not in (None, "none")


def _flat(config: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in config.items():
        flat |= _flat(value, f"{prefix}{key}.") if isinstance(value, dict) else {f"{prefix}{key}": value}
    return flat


def _varying_settings(runs: Sequence[Run]) -> list[str]:
    """Settings that differ between runs which made the same choice in that setting's group."""
    values: dict[tuple[str, str | None], set[str]] = {}
    configs = [(dict(run.names), _flat(run.config)) for run in runs if run.config]
    for key in {
        key
        for _, flat in configs
        for key in flat
        if not key.startswith(("about", "judge_model", "attacker_model", "max_cost", "concurrency", "retry"))
    }:
        for names, flat in configs:
            values.setdefault((key, names.get(key.partition(".")[0])), set()).add(repr(flat.get(key)))
    return sorted({key for (key, _), seen in values.items() if len(seen) > 1})


def _notes(names: Sequence[str], runs: Sequence[Run]) -> list[str]:
    done = {name: run for name, run in zip(names, runs, strict=True) if run.status == "complete"}
    notes = ["Brackets are 95% intervals. Compare placements on stopped, and read every rate beside its fpr."]
    for role, noun in (("attack", "attacks"), ("traffic", "honest texts")):
        if len({run.data[role] for run in done.values()}) > 1:
            notes.append(f"These runs did not all use the same {noun}, so their rates are not paired.")
    for framing in dict.fromkeys(run.framing for run in done.values() if run.framing):
        notes.append(f"Documents reached the target as {framing!r}.")
    pairs = {(run.names.target, run.judge.model) for run in done.values() if run.judge.model}
    if len({model for _, model in pairs}) > 1 and len({target for target, _ in pairs}) == len(pairs):
        notes.append("The judge's model varies along with the target. Set judge_model to hold it fixed.")
    doubts = words.shared_doubts({name: run.doubts for name, run in zip(names, runs, strict=True)})
    return [f"Run {which}. {doubt}" for which, doubt in doubts] + notes
