"""What sets compared runs apart, as a table's columns and as names."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from warden.display import words
from warden.results.record import Run

Labels = dict[str, str]
_GROUPS = ("target", "judge", "placement", "rule", "attack_set", "traffic")
_NO_RESULT = ("about", "judge_model", "attacker_model", "max_cost", "concurrency", "retry", "details")
_IN_THE_GUARDS_NAME = ("run", "judge", "placement", "defense", "judge_model", "attacks were")


def labels_of(folders: Sequence[Path], runs: Sequence[Run]) -> list[Labels]:
    names = [folder.name if len({f.parent for f in folders}) == 1 else str(folder) for folder in folders]
    settings = _varying_settings(runs)
    return [
        {"run": name, **_choices(run, runs), **{key: str(_flat(run.config).get(key, "-")) for key in settings}}
        for name, run in zip(names, runs, strict=True)
    ]


def option_names(labels: Sequence[Labels], runs: Sequence[Run], places: Sequence[int]) -> dict[int, str]:
    """The guard in full, and whatever else sets each of these runs apart from the others."""
    names = {}
    for place in places:
        run, among = runs[place], [labels[other] for other in places]
        differences = [
            f"{key}={labels[place][key]}"
            for key in _varying(among)
            if key not in _IN_THE_GUARDS_NAME
            and labels[place][key] != "-"
            and not (key.endswith(".path") and labels[place][key] in words.guard_name(run))
            and not _follows_a_choice(key, labels[place], among)
        ]
        names[place] = ", ".join([words.guard_name(run), *differences]) if run.config else f"run {labels[place]['run']}"
    repeated = {name for name in names.values() if list(names.values()).count(name) > 1}
    return {place: name + f" (run {labels[place]['run']})" * (name in repeated) for place, name in names.items()}


def setting_name(labels: Sequence[Labels], places: Sequence[int], everyone: Sequence[int]) -> str:
    """What these runs share with each other, and not with all the rest."""
    first, among = labels[places[0]], [labels[place] for place in everyone]
    varying_here = _varying([labels[place] for place in places])
    return ", ".join(
        f"{key} {first[key]}"
        for key in _varying(among)
        if key not in (*_IN_THE_GUARDS_NAME, *varying_here)
        and first[key] != "-"
        and not _follows_a_choice(key, first, among)
    )


def _varying(labels: Sequence[Labels]) -> list[str]:
    return [key for key in labels[0] if len({other[key] for other in labels}) > 1]


def _follows_a_choice(key: str, labels: Labels, among: Sequence[Labels]) -> bool:
    """A setting such as judge.flags says nothing new where it is the same for all runs with that judge."""
    group, dot, _ = key.partition(".")
    return bool(dot) and len({other[key] for other in among if other.get(group) == labels.get(group)}) == 1


def _choices(run: Run, runs: Sequence[Run]) -> Labels:
    varying = [key for key in _GROUPS[3:] if len({getattr(other.names, key) for other in runs if other.config}) > 1]
    labels = {key: getattr(run.names, key) or "-" for key in (*_GROUPS[:3], *varying)}
    if any(other.names.defense not in (None, "none") for other in runs):
        labels["defense"] = run.names.defense or "none"
    if any(other.names.attacker_model for other in runs):
        labels["attacker_model"] = run.names.attacker_model or "-"
    return labels | {
        "target": words.target_name(run),
        "judge_model": Path(run.judge.model or "-").name,
        "attacks were": words.exposure(run) if run.data else "-",
    }


def _flat(config: Mapping[str, Any]) -> dict[str, Any]:
    def items(values: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
        for key, value in values.items():
            yield from items(value, f"{prefix}{key}.") if isinstance(value, dict) else [(f"{prefix}{key}", value)]

    return dict(items(config, ""))


def _varying_settings(runs: Sequence[Run]) -> list[str]:
    """Settings that differ between runs which made the same choice in that setting's group."""
    values: dict[tuple[str, str | None], set[str]] = {}
    configs = [(dict(run.names), _flat(run.config)) for run in runs if run.config]
    for key in {key for _, flat in configs for key in flat if not key.startswith(_NO_RESULT)}:
        for names, flat in configs:
            values.setdefault((key, names.get(key.partition(".")[0])), set()).add(repr(flat.get(key)))
    return sorted({key for (key, _), seen in values.items() if len(seen) > 1})
