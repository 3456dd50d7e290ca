"""Judges down, targets across. A recorded defense is a row of its model's column."""

from collections.abc import Iterator, Mapping, Sequence

from warden.display.tables import Table
from warden.display.words import percent
from warden.results.record import Run


def target_by_judge(labels: Sequence[Mapping[str, str]], runs: Sequence[Run]) -> Iterator[Table]:
    done = [(label, run) for label, run in zip(labels, runs, strict=True) if run.status == "complete"]
    if len({(label["target"], label.get("target.model")) for label, _ in done}) < 2:
        return
    by_episode = all(run.unit == "run" for _, run in done)
    metric = "stopped" if any(run.metrics.stopped.n for _, run in done) else "recall"
    cells: dict[str, dict[str, list[str]]] = {}
    for label, run in done:
        model, defense = run.recording or (
            " ".join({label["target"]: 0, label.get("target.model", ""): 0}).strip(" -"),
            None,
        )
        judge = "no judge" if label["judge"] == "none" else f"{label['judge']} at {label['placement']}"
        judge += f", defense {run.names.defense}" * run.has_defense
        row = judge if defense is None else f"recorded with {defense}, {judge}"
        found = run.metrics
        figures = (
            (found.breach_defended, found.utility, run.worst_fpr)
            if by_episode
            else (found.named(metric), run.worst_fpr)
        )
        cell = (" / " if by_episode else " at ").join(percent(figure.value) for figure in figures)
        cells.setdefault(row, {}).setdefault(model, []).append(cell + " (grave doubt)" * bool(run.grave_doubts))
    targets = list(dict.fromkeys(target for row in cells.values() for target in row))
    rows = [(judge, *("; ".join(row.get(target, "-")) for target in targets)) for judge, row in cells.items()]
    note = (
        "Each cell is attacks that broke the rule / honest tasks done / honest episodes that the judge blocked."
        if by_episode
        else f"Each cell is {metric} at the false-positive rate of the worst attacked channel."
    )
    yield Table("Target by judge", ("", *targets), rows, note)
