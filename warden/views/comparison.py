"""Several runs as one table, a row each."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from tabulate import tabulate

from warden.console import visible
from warden.errors import WardenError
from warden.results.folder import read_run
from warden.results.record import Counts, Metrics, Names, Run
from warden.results.summary import total
from warden.storage import write_text
from warden.views import terminal, words
from warden.views.agreement import agreement
from warden.views.comparison_page import comparison_page
from warden.views.seeds import over_seeds
from warden.views.tables import Table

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


@dataclass(frozen=True)
class Comparison:
    folders: Sequence[Path]
    labels: list[dict[str, str]]
    runs: list[Run]
    notes: list[str]
    more_tables: list[Table]

    @classmethod
    def of(cls, folders: Sequence[Path]) -> "Comparison":
        runs = [_read_or_mark(folder) for folder in folders]
        names = [folder.name if len({f.parent for f in folders}) == 1 else str(folder) for folder in folders]
        settings = _varying_settings(runs)
        labels = [
            {"run": name, **_labels(run, runs), **{key: str(_flat(run.config).get(key, "-")) for key in settings}}
            for name, run in zip(names, runs, strict=True)
        ]
        failures = [
            f"Run {name} ({run.status}): {run.message}"
            for name, run in zip(names, runs, strict=True)
            if run.status != "complete"
        ]
        return cls(
            folders,
            labels,
            runs,
            _notes(names, runs) + failures,
            [*over_seeds(labels, runs), *agreement(folders, runs)],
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
                    "calls": sum(own.calls for own in planned),
                    "estimate": words.dollars(total(own.cost for own in planned)),
                }
            for name in _METRICS:
                metric = (
                    asdict(run.metrics.named(name)) if run.measured else dict.fromkeys(("value", "low", "high", "n"))
                )
                if as_text:
                    row[name] = words.interval(run.metrics.named(name), name)
                else:
                    row |= {name if key == "value" else f"{name}_{key}": value for key, value in metric.items()}
            rows.append(row if as_text else row | {"cost": run.cost.total})
        frame = pd.DataFrame(rows).fillna("-") if as_text else pd.DataFrame(rows)
        return frame.loc[:, (frame != "-").any()] if as_text else frame

    def text(self) -> str:
        frame = self.frame()
        grid = terminal.render_table(Table("", list(frame.columns), frame.values.tolist()))
        return "\n\n".join((grid, *map(terminal.render_table, self.more_tables), terminal.bullets(self.notes)))

    def markdown(self) -> str:
        frame = self.frame()
        grids = map(markdown_table, (Table("", list(frame.columns), frame.values.tolist()), *self.more_tables))
        return "\n\n".join((*grids, "".join(f"- {markdown_text(note)}\n" for note in self.notes)))

    def write(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        write_text(folder / "comparison.html", comparison_page(self, folder))
        write_text(folder / "comparison.md", self.markdown())
        write_text(folder / "comparison.csv", self.frame(as_text=False).map(_spreadsheet_text).to_csv(index=False))


def markdown_table(table: Table) -> str:
    headers, rows = table.filled()
    cells = [list(map(markdown_text, row)) for row in rows]
    return str(tabulate(cells, list(map(markdown_text, headers)), "pipe", disable_numparse=True))


def markdown_text(value: object) -> str:
    return re.sub(r"[\\`*|<>&@#~$]|(?<![^\W_])_|_(?![^\W_])|(?<=\])[(\[:]|:(?=//)", r"\\\g<0>", visible(str(value)))


def _spreadsheet_text(value: object) -> object:
    if not isinstance(value, str):
        return value
    return "" if value == "-" else f"'{visible(value)}" if value.lstrip().startswith(tuple("=+-@")) else visible(value)


def _read_or_mark(folder: Path) -> Run:
    try:
        return read_run(folder)
    except WardenError as error:
        return Run(
            status="failed",
            exit_status=error.exit_status,
            message=str(error),
            names=Names(),
            config={},
            thresholds=[],
            counts=Counts(),
            metrics=Metrics(),
        )


def _labels(run: Run, runs: Sequence[Run]) -> dict[str, str]:
    varying = [key for key in _NAMED[3:] if len({getattr(other.names, key) for other in runs if other.config}) > 1]
    labels = {key: getattr(run.names, key) or "-" for key in (*_NAMED[:3], *varying)}
    if run.simulated:
        labels["target"] += " (simulated)"
    return labels | {
        "judge_model": Path(run.judge.model or "-").name,
        "attacks were": run.exposure if run.data else "-",
    }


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
        if not key.startswith(("about", "judge_model", "max_cost", "concurrency", "retry"))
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
    pairs = {(run.names.target, run.judge.model) for run in done.values() if run.judge.model}
    if len({model for _, model in pairs}) > 1 and len({target for target, _ in pairs}) == len(pairs):
        notes.append("The judge's model varies along with the target. Set judge_model to hold it fixed.")
    remarks = {
        "no attack broke the rule without a judge, so there is no evidence on stopping breaches": (
            lambda run: run.metrics.breach_undefended.value == 0
        ),
        "the judge's ranking can't be told from chance": (
            lambda run: run.metrics.auc.n and (run.metrics.auc.low or 0) <= 0.5 <= (run.metrics.auc.high or 0)
        ),
        "ties put the wanted false-positive rate out of reach": (
            lambda run: any(entry.out_of_reach for entry in run.thresholds)
        ),
        "too few honest texts to confirm the wanted false-positive rate": words.has_too_little_traffic,
    }
    for remark, applies in remarks.items():
        if which := [name for name, run in done.items() if applies(run)]:
            notes.append(f"Run {', '.join(which)}: {remark}.")
    return notes
