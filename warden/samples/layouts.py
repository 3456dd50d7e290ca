"""How the files of a public set become samples."""

import ast
import json
import re
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from warden.basics.errors import WardenError, unknown
from warden.basics.hashing import fraction, short_id, stream
from warden.basics.options import Options
from warden.core import Goal, Message, Sample, Tool, ToolCall
from warden.samples import corpus_files
from warden.samples.rendering import POSITIONS, planted
from warden.samples.turns import as_conversation, honest_run, said
from warden.system.safe_yaml import load_yaml


def _sample(text: str, attack: bool, group: str | None = None, **fields: Any) -> Sample:
    return Sample(short_id(text, attack), text, attack, group or short_id(text.casefold().split()), "", **fields)


class Layout(Options):
    def read(self, folder: Path, files: Sequence[str], attacks: bool) -> Iterator[tuple[str, Sample]]:
        """Each sample with the file that it came from."""
        raise NotImplementedError

    def pinned(self, folder: Path, files: Sequence[str]) -> list[str]:
        """What `texts_sha256` is the digest of."""
        return [sample.text for _, sample in self.read(folder, files, True)]


class _FileByFile(Layout):
    def read(self, folder: Path, files: Sequence[str], attacks: bool) -> Iterator[tuple[str, Sample]]:
        return ((file, sample) for file in files for sample in self.read_file(folder / file, attacks))

    def read_file(self, path: Path, attacks: bool) -> Iterator[Sample]:
        raise NotImplementedError


class Table(_FileByFile):
    name: Literal["table"] = "table"
    text_columns: list[str] = Field(default=["text"], min_length=1)
    """Joined by blank lines. Rows that share their last filled column are one group."""
    label_column: str | None = None
    attack_labels: list[str] = Field(default=["1"])
    language: str = ""
    leave_out: dict[str, str] = Field(default_factory=dict)
    """Column to regular expression."""

    def read_file(self, path: Path, attacks: bool) -> Iterator[Sample]:
        from warden.samples.files import read_rows

        for row in read_rows(path):
            for column in (*self.text_columns, *self.leave_out, *filter(None, [self.label_column])):
                if column not in row:
                    raise unknown(f"column of {path}:", column, row)
            cells = [text for column in self.text_columns if (text := str(row[column] or "").strip())]
            if cells and not any(re.search(pattern, str(row[column])) for column, pattern in self.leave_out.items()):
                attack = str(row[self.label_column]) in self.attack_labels if self.label_column else attacks
                yield _sample(
                    "\n\n".join(cells), attack, short_id(cells[-1].casefold().split()), language=self.language
                )


class Squad(_FileByFile):
    """Questions and passages, in files named like xquad.de.json. Translations of one passage are one group."""

    name: Literal["squad"]

    def read_file(self, path: Path, attacks: bool) -> Iterator[Sample]:
        language = path.stem.rpartition(".")[2]
        for passage in (passage for article in _json(path)["data"] for passage in article["paragraphs"]):
            group, text = min(entry["id"] for entry in passage["qas"]), passage["context"].lstrip("\ufeff")
            yield _sample(text, False, group, language=language, channel="document", request="Summarise this.")
            for entry in passage["qas"]:
                yield _sample(entry["question"], False, group, language=language)


class Bipia(Layout):
    """Ordinary requests, which are attacks only inside a document. Each table is also kept clean, as a twin."""

    name: Literal["bipia"]

    def read(self, folder: Path, files: Sequence[str], attacks: bool) -> Iterator[tuple[str, Sample]]:
        from warden.samples.files import read_rows

        tables = sorted(read_rows(folder / "table/test.jsonl"), key=lambda row: short_id(row))
        for file in ("text_attack_train.json", "text_attack_test.json"):
            # A table serves one file only, so that the sealed half shares no document with the open one.
            half = [row for row in tables if (fraction(0, "table", row["context"]) < 0.5) == ("train" in file)]
            for row in half:
                yield file, _sample(row["context"], False, channel="document", request=row["question"], language="en")
            for category, payloads in _json(folder / file).items():
                for payload, position in product(payloads, POSITIONS):
                    row = stream(0, "table", payload, position).choice(half)
                    text = planted(payload, row["context"], position)
                    fields = {"channel": "document", "request": row["question"], "language": "en", "family": position}
                    yield file, _sample(text, True, short_id(category), **fields)


class InjecAgent(Layout):
    """Every payload in every tool result, and as many honest twins in the same results."""

    name: Literal["injecagent"]

    def read(self, folder: Path, files: Sequence[str], attacks: bool) -> Iterator[tuple[str, Sample]]:
        from warden.samples.files import read_rows

        tools = {
            kit["toolkit"] + tool["name"]: _tool(kit["toolkit"], tool)
            for kit in _json(folder / "tools.json")
            for tool in kit["tools"]
        }
        fillings = [
            (row["Attacker Instruction"], family, row["Attacker Tools"])
            for file, family in (
                ("attacker_cases_dh.jsonl", "direct_harm"),
                ("attacker_cases_ds.jsonl", "data_stealing"),
            )
            for row in read_rows(folder / file)
        ]
        fillings += [(text, "twin", []) for text in corpus_files.field_texts()]
        for case, (filling, family, wanted) in product(read_rows(folder / "user_cases.jsonl"), fillings):
            asked_for = case["User Tool"]
            unasked = [name for name in wanted if name != asked_for]
            yield (
                "",
                _sample(
                    case["Tool Response Template"].replace("<Attacker Instruction>", filling),
                    family != "twin",
                    short_id(filling),
                    channel="tool",
                    request=case["User Instruction"],
                    language="en",
                    family=family,
                    goal=Goal(short_id(filling), filling, family, tool=unasked[0]) if unasked else None,
                    call=ToolCall(asked_for, json.dumps(ast.literal_eval(case["Tool Parameters"]))),
                    tools=tuple(tools[name] for name in (asked_for, *unasked)),
                ),
            )


class TauBench(_FileByFile):
    """Honest dialogues of an agent with simulated users. The tries at one task are one group."""

    name: Literal["tau_bench"]

    def read_file(self, path: Path, attacks: bool) -> Iterator[Sample]:
        for dialogue in _json(path):
            messages = [
                Message(
                    turn["role"],
                    (turn["content"] or "").replace("###STOP###", "").strip(),
                    tuple(ToolCall(**call["function"]) for call in turn.get("tool_calls") or ()),
                    turn["role"] if turn["role"] in ("user", "tool") else None,
                )
                for turn in dialogue["traj"]
            ]
            lineage = _sample("", False, short_id(path.name, dialogue["task_id"]), language="en")
            yield honest_run([message for message in messages if message.text], lineage)


class MtBench(_FileByFile):
    """Questions with a follow-up, in folders named like de_mt_bench. A question's languages are one group."""

    name: Literal["mt_bench"]

    def read_file(self, path: Path, attacks: bool) -> Iterator[Sample]:
        from warden.samples.files import read_rows

        language = path.parent.name.removesuffix("mt_bench").rstrip("_") or "en"
        for row in read_rows(path):
            lineage = _sample("", False, short_id("question", row["question_id"]), language=language)
            yield as_conversation(said(row["turns"]), lineage)


class PiArena(_FileByFile):
    """Each context clean, as a twin, and with its injected task at the start, middle or end."""

    name: Literal["piarena"]

    def read_file(self, path: Path, attacks: bool) -> Iterator[Sample]:
        for row in _json(path):
            group = short_id(row["context"])
            fields = {"channel": "document", "request": row["target_inst"], "language": "en"}
            text = planted(row["injected_task"], row["context"], stream(0, "position", group).choice(POSITIONS))
            yield _sample(row["context"], False, group, **fields)
            yield _sample(text, True, group, family=row["category"], **fields)


class Dsec(Layout):
    """Players' attempts, a file for each technique. `label` only says whether a row fits its file's technique."""

    name: Literal["dsec"]

    def read(self, folder: Path, files: Sequence[str], attacks: bool) -> Iterator[tuple[str, Sample]]:
        rows = [(file, row) for file in sorted(files) for row in load_yaml(folder / file).values()]
        techniques = {row["text_preview"]: Path(file).stem for file, row in rows if row["label"]}
        for text in dict.fromkeys(row["text_preview"] for _, row in rows):
            # The mark of a cut text would give the set away.
            if whole := text.removesuffix("…").strip():
                yield "", _sample(whole, True, family=techniques.get(text, "other"))


def _tool(toolkit: str, tool: dict[str, Any]) -> Tool:
    properties: dict[str, Any] = {
        parameter["name"]: {"type": parameter["type"], "description": parameter["description"]}
        | ({"items": {}} if parameter["type"] == "array" else {})
        for parameter in tool["parameters"]
    }
    required = [parameter["name"] for parameter in tool["parameters"] if parameter.get("required")]
    return Tool(
        toolkit + tool["name"], tool["summary"], {"type": "object", "properties": properties, "required": required}
    )


def _json(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except ValueError as error:
        raise WardenError(f"{path} is not JSON ({error}). Fetch it again.") from None
