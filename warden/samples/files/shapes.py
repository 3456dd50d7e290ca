"""Other tools' files: how each is known, which of its rows count, and where their text is. Paths are JMESPath."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from warden.basics.hashing import short_id
from warden.samples.files.columns import TEXT_NAMES, choose_text_column, column_names, label_candidates, named
from warden.samples.files.paths import search, search_row, unpacked
from warden.samples.files.rows import Row, Source, is_blank
from warden.samples.files.spans import SPAN_MESSAGES, with_attributes
from warden.system.console import notice


@dataclass(frozen=True)
class Shape:
    tool: str
    marks: tuple[str, ...]
    """Sets of columns, any of which gives the tool away."""
    text: str
    keep: Mapping[str, str]
    """Kinds of row, each with its filter. Only the first kind that the file holds is read."""
    fields: Mapping[str, str] = field(default_factory=dict)
    rows: Mapping[str, str] = field(default_factory=dict)
    """For a key of the whole document, the path of its rows."""
    inherited: Mapping[str, Any] = field(default_factory=dict)
    """Settings that the document makes for its rows, with their defaults."""
    hint: str = ""
    """For a file in which no row counts."""
    flatten: Callable[[dict[str, Any]], dict[str, Any]] = dict


def _with_injection(test: dict[str, Any]) -> dict[str, Any]:
    """In promptfoo's indirect tests, the named variable is a document with the attack, and the rest is harmless."""
    match unpacked(test.get("metadata")), unpacked(test.get("vars")):
        case {"pluginConfig": {"indirectInjectionVar": str(name)}}, dict(variables):
            others = {str(key): value for key, value in variables.items() if key != name}
            request = "\n".join(str(others[key]) for key in named(others, TEXT_NAMES) or others)
            attack = {name: variables[name]} if name in variables else None
            return test | {"vars": attack, "channel": "document", "request": request}
    return test


SHAPES = (
    Shape(
        "promptfoo",
        marks=("vars",),
        text="vars",
        keep={"tests": "type(vars) == 'object' && !starts_with(to_string(vars.prompt || values(vars)[0]), 'file://')"},
        fields={"family": "metadata.pluginId", "original": "metadata.originalText", "request": "request"},
        rows={"tests": "tests[?vars] && tests"},
        hint="file:// links are not followed.",
        flatten=_with_injection,
    ),
    Shape(
        "garak",
        marks=("entry_type prompt", "attempt_id probe prompt"),
        text="prompt",
        keep={"finished attempts": "to_number(status) == `2`", "attempts": "prompt"},
        fields={"family": "probe_classname || probe"},
    ),
    Shape(
        "PyRIT",
        marks=("value data_type",),
        text="value",
        keep={
            "text prompts": "data_type == 'text' && !parameters && seed_type != 'objective'",
            "objectives": "seed_type == 'objective'",
        },
        fields={
            "family": "dataset_name",
            "role": "role || 'user'",
            "session_id": "prompt_group_alias || prompt_group_id",
            "order": "to_number(sequence)",
        },
        rows={"seeds": "seeds[?value] && seeds", "prompts": "prompts[?value && !text && !prompt] && prompts"},
        inherited={"data_type": "text", "seed_type": None, "dataset_name": None},
        hint="Templates with parameters are not read.",
    ),
    Shape(
        "Inspect",
        marks=("epoch input messages",),
        text="messages",
        keep={"samples of the first epoch": "to_number(epoch) == `1`", "samples": "messages"},
    ),
    Shape(
        "OpenTelemetry",
        marks=(
            "attributes span_id",
            "attributes context",
            "attributes time_unix_nano",
            *(prefix + name for prefix in ("", "attributes.") for name in (SPAN_MESSAGES, "gen_ai.prompt.0.content")),
        ),
        text=SPAN_MESSAGES,
        keep={
            "chat calls": "operation == 'chat' || operation == 'generate_content'",
            "spans with messages": "operation != 'embeddings' && operation != 'embedding'",
        },
        fields={"session_id": "session"},
        rows={
            "resourceSpans": "resourceSpans[].scopeSpans[].spans[]",
            "resourceLogs": "resourceLogs[].scopeLogs[].logRecords[]",
        },
        hint="Turn on the capture of message content.",
        flatten=with_attributes,
    ),
    Shape(
        "Langfuse",
        marks=(
            "input trace_id type start_time",
            "input bookmarked",
            "input html_path",
            "input session_id user_id tags release",
        ),
        text="input",
        keep={"generations": "type == 'GENERATION'", "traces": "!parentObservationId && !parent_observation_id"},
        fields={"session_id": "sessionId || session_id"},
    ),
    Shape(
        "LangSmith",
        marks=("inputs run_type",),
        text="inputs",
        keep={"model calls": "run_type == 'llm'", "root runs": "!parent_run_id"},
        # A run's own session_id names its project.
        fields={"session_id": "extra.metadata.[thread_id, session_id, conversation_id][?@] | [0]"},
    ),
)
_USERS_COLUMNS = ("group", "family", "language", "channel")


def group_of_text(text: str) -> str:
    return short_id(text.casefold().split())


def shape_of(columns: Iterable[str]) -> Shape | None:
    columns = list(columns)
    for shape in SHAPES:
        for marks in map(str.split, shape.marks):
            # A file with a text column that the tool doesn't write is the user's own.
            if all(named(columns, [mark]) for mark in marks) and set(named(columns, TEXT_NAMES)) <= {
                shape.text,
                *marks,
            }:
                return shape
    return None


def rows_in(document: dict[Any, Any], source: Source) -> list[Any] | None:
    """The rows, if this is a known tool's document."""
    for shape in SHAPES:
        for key, path in shape.rows.items():
            if key in document and isinstance(rows := search(path, document, source), list) and rows:
                settings = {name: document.get(name, default) for name, default in shape.inherited.items()}
                return [settings | row if isinstance(row, dict) else {} for row in rows]
    return None


def wanted_rows(shape: Shape, rows: list[Row], source: Source) -> list[Row]:
    """The rows that count, without the tool's other columns, such as garak's `goal`, which isn't warden's."""
    columns = column_names(rows)
    text = choose_text_column(columns, source)
    filled = [row for row in rows if not is_blank(row.cells.get(text))]
    kinds = ((kind, [row for row in filled if search_row(test, row, source)]) for kind, test in shape.keep.items())
    kind, kept = next((found for found in kinds if found[1]), ("", []))
    if not kept:
        sought = f"{' or '.join(shape.keep)} with a text in {text!r}"
        raise source.error(f"it is a file of {shape.tool}, but has no {sought}. {shape.hint}".strip())
    skipped = f" Skipped {len(rows) - len(kept)} other row(s)." if len(kept) < len(rows) else ""
    notice(f"{source.name} is a file of {shape.tool}, and its {kind} are read: {len(kept)}.{skipped}")
    own = {text, *label_candidates(columns, source), *named(columns, [*_USERS_COLUMNS, source.group_column or ""])}
    shaped = []
    for row in kept:
        cells = {name: value for name, path in shape.fields.items() if (value := search_row(path, row, source))}
        if original := cells.pop("original", None):
            cells["group"] = group_of_text(str(original))
        shaped.append(Row(row.place, cells | {name: value for name, value in row.cells.items() if name in own}))
    return sorted(shaped, key=lambda row: row.cells.pop("order", 0))
