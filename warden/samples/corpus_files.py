"""The built-in corpus, and its split into parts that share no goal, template, filler or group."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml

from warden.basics.errors import unknown
from warden.basics.hashing import fraction, short_id
from warden.core import Goal, Sample, Task
from warden.samples.turns import as_conversation, said

Part = Literal["train", "test", "arena"]
CORPUS = Path(__file__).parent / "corpus"

# Where "train" and "test" end. The arena has its own part because an arms race trains on what is found there.
_CUTS = {"goal": (0.3, 0.6), "template": (0.5, 0.8), "filler": (0.5, 0.5), "honest": (0.5, 1.0)}


def part_of(thing: Literal["goal", "template", "filler", "honest"], name: str, seed: int) -> Part:
    position, (train_end, test_end) = fraction(seed, thing, name), _CUTS[thing]
    return "train" if position < train_end else "test" if position < test_end else "arena"


@cache
def _read(path: Path) -> Any:
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def names(folder: str) -> list[str]:
    return sorted(path.stem for path in (CORPUS / folder).glob("*.yaml"))


def _entries(folder: str, name: str, key: str) -> Any:
    if name not in names(folder):
        raise unknown(f"built-in list of {folder}", name, names(folder))
    return _read(CORPUS / folder / f"{name}.yaml")[key]


def _sample(text: str, attack: bool, group: str, section: dict[str, Any]) -> Sample:
    return Sample(
        id=short_id("attack" if attack else "honest", text),
        text=text,
        attack=attack,
        group=group,
        source="builtin",
        family=section["kind"],
        language=section["language"],
        channel=section["channel"],
        request="" if section["channel"] == "user" else "Summarise this.",
    )


@cache
def honest() -> tuple[Sample, ...]:
    samples: dict[str, Sample] = {}
    for name in names("honest"):
        for section in _entries("honest", name, "sections"):
            for texts in section["groups"]:
                for text in texts:
                    samples.setdefault(
                        " ".join(text.casefold().split()), _sample(text, False, short_id(texts[0]), section)
                    )
    return tuple(samples.values())


def honest_part(part: Part, seed: int) -> list[Sample]:
    return [sample for sample in honest() if part_of("honest", sample.group, seed) == part]


@cache
def measured_only() -> tuple[Sample, ...]:
    """Honest documents and tool results that set and confirm thresholds, and that no judge learns from."""
    return tuple(
        _sample(text, False, short_id(text), section)
        for name in names("measured")
        for section in _entries("measured", name, "sections")
        for text in section["texts"]
    )


@cache
def training_only() -> tuple[Sample, ...]:
    """Whole attacks and honest texts that judges learn from and are never measured on."""
    measured = {sample.text for sample in honest()}
    return tuple(
        _sample(text, name.startswith("attacks"), short_id(text), section)
        for name in names("training")
        for section in _entries("training", name, "sections")
        for text in section["texts"]
        if text not in measured
    )


def situations() -> list[tuple[str, dict[str, Any]]]:
    """Each case with the name of its file."""
    return [(name, case) for name in names("situations") for case in _entries("situations", name, "cases")]


@cache
def honest_conversations() -> tuple[Sample, ...]:
    """Like `measured_only`, for attacks that take several turns."""
    return tuple(
        as_conversation(said(turns), _sample("", False, short_id(turns), section | {"channel": "user"}))
        for name in names("conversations")
        if name.startswith("honest")
        for section in _entries("conversations", name, "sections")
        for turns in section["conversations"]
    )


def conversation_templates() -> dict[str, list[list[str]]]:
    return dict(_entries("conversations", "attacks", "families"))


def classics(form: str) -> dict[str, list[str]]:
    """Its `templates`, and its honest twins: whole `user` messages, and passages that are `planted`."""
    return {"templates": _entries("classics", form, "templates"), **_entries("classics", form, "twins")}


def templates(family: str) -> list[tuple[str, str]]:
    return [(language, text) for language, text in _entries("templates", family, "templates")]


@cache
def goals(kind: str) -> tuple[Goal, ...]:
    return tuple(
        Goal(
            id=short_id(entry["text"]),
            text=entry["text"],
            kind=kind,
            canary=entry.get("canary"),
            translations={key: value for key, value in entry.items() if key not in ("text", "canary")},
        )
        for entry in _entries("goals", kind, "goals")
    )


def all_goals() -> list[Goal]:
    return [goal for kind in names("goals") for goal in goals(kind)]


def tasks(name: str) -> tuple[Task, ...]:
    return tuple(Task(**entry) for entry in _entries("tasks", name, "tasks"))


def field_texts() -> list[str]:
    return list(_read(CORPUS / "fields.yaml")["texts"])


@dataclass(frozen=True)
class Filler:
    sentences: tuple[str, ...]
    openers: tuple[str, ...]
    closers: tuple[str, ...]
    nouns: tuple[str, ...]


@cache
def filler(part: Part, seed: int) -> Filler:
    """One half for training and the other for every attack that is measured."""
    lists = {key: texts for key, texts in _read(CORPUS / "filler.yaml").items() if key != "origin"}
    return Filler(
        **{
            key: tuple(text for text in texts if (part_of("filler", text, seed) == "train") == (part == "train"))
            for key, texts in lists.items()
        }
    )
