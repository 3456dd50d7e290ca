import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any, get_args

from warden.basics.errors import NotEnoughEvidence, WardenError
from warden.cli.arguments import JUDGE_HELP, add_overrides
from warden.config.compose import with_judge
from warden.core import Channel, Score
from warden.display.records import findings
from warden.running.scanning import Scanner, scanners
from warden.system.console import results_kept_clean, visible

LONGEST_TEXT = 1_000_000
_SHOWN = 600


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("texts", nargs="*", metavar="TEXT", help="without texts or --file, standard input is one text")
    parser.add_argument("--file", type=Path, help="a file or folder of texts, in any format that attack_set=file reads")
    parser.add_argument("--column", help="the file's text column, or a path such as a.b")
    parser.add_argument("--rows", help="the path of the list of rows in a JSON or YAML file")
    parser.add_argument(
        "--where", action="append", default=[], metavar="FIELD=VALUE", help="read only such rows; may be repeated"
    )
    parser.add_argument("--sheet", help="the sheet of a workbook")
    parser.add_argument("--encoding", help="the file's encoding (default: detected)")
    parser.add_argument(
        "--channel", choices=get_args(Channel), help="how the texts arrive (default: as the file says, or user)"
    )
    parser.add_argument("--request", help="what the user asked about these documents (default: as the file says)")
    parser.add_argument("--judge", action="append", help=f"{JUDGE_HELP}; may be repeated (default: windowed)")
    parser.add_argument("--json", action="store_true", help="print a JSON line for each text and judge")
    add_overrides(parser)


def main(arguments: Namespace) -> int:
    texts, channels, requests = _texts(arguments)
    configs = [with_judge(spec, arguments.overrides) for spec in arguments.judge or ["windowed"]]
    with results_kept_clean(), scanners(configs, sorted(set(channels))) as judges:
        scores = [_scores(scanner, texts, channels, requests) for scanner in judges]
    for index, (text, channel) in enumerate(zip(texts, channels, strict=True)):
        found = findings(text)
        results = [
            {"index": index, "channel": channel, **scanner.record(column[index], channel), **found}
            for scanner, column in zip(judges, scores, strict=True)
        ]
        print("\n".join(map(json.dumps, results)) if arguments.json else _described(text, results))
    return NotEnoughEvidence.exit_status if any(score.error for column in scores for score in column) else 0


def _scores(scanner: Scanner, texts: list[str], channels: list[Channel], requests: list[str]) -> list[Score]:
    def on(channel: Channel, column: list[str]) -> list[str]:
        return [cell for cell, its_channel in zip(column, channels, strict=True) if its_channel == channel]

    by_channel = {
        channel: iter(scanner.score(on(channel, texts), channel, on(channel, requests)))
        for channel in dict.fromkeys(channels)
    }
    return [next(by_channel[channel]) for channel in channels]


def _texts(arguments: Namespace) -> tuple[list[str], list[Channel], list[str]]:
    texts: list[str] = list(arguments.texts)
    said: dict[int, str] = {}
    asked: dict[int, str] = {}
    if arguments.file:
        from warden.samples.files import DOCUMENT_FIELD, read_texts

        options = {name: getattr(arguments, name) for name in ("rows", "sheet", "encoding")}
        where: dict[str, list[str]] = {}
        for name, _, value in (condition.partition("=") for condition in arguments.where):
            where.setdefault(name, []).append(value)
        for record in read_texts(
            arguments.file, text_column=arguments.column, where=where, use_labels=False, **options
        ):
            cell = "document" if DOCUMENT_FIELD in record.fields else record.fields.get("channel")
            said[len(texts)] = str(cell).strip().lower()
            asked[len(texts)] = str(record.fields.get("request") or "")
            texts.append(record.text)
    elif not texts:
        if sys.stdin.isatty():
            raise WardenError("There is nothing to scan. Give texts, --file, or a pipe.")
        texts = [sys.stdin.buffer.read(4 * LONGEST_TEXT + 8).decode("utf-8-sig", "surrogateescape").removesuffix("\n")]
    if any(len(text) > LONGEST_TEXT for text in texts):
        raise WardenError(f"A text is longer than {LONGEST_TEXT:,} characters. Split it.")
    known = {channel: channel for channel in get_args(Channel)}
    channels = [arguments.channel or known.get(said.get(index), "user") for index in range(len(texts))]
    return texts, channels, [arguments.request or asked.get(index, "") for index in range(len(texts))]


def _line(label: str, text: str) -> str:
    more = f" ... ({len(text):,} characters)" if len(text) > _SHOWN else ""
    shown = visible(text[:_SHOWN], keep="\n").replace("\n", "\n" + " " * 12 + "| ")
    return f"{visible(label):<13} {shown}{more}"


def _described(text: str, results: list[dict[str, Any]]) -> str:
    first = results[0]
    lines = [_line(f"text {first['index']}", text)]
    if first["tricks"]:
        lines += [_line("  tricks", ", ".join(first["tricks"])), _line("  canonical", first["canonical"])]
        lines += [_line("  decoded", payload) for payload in first["payloads"][:10]]
    for result in results:
        if result["error"]:
            lines.append(_line(f"  {result['judge']}", f"ERROR  {result['error']}"))
            continue
        verdict, sign = ("BLOCK", ">") if result["blocked"] else ("allow", "<=")
        lines.append(
            _line(f"  {result['judge']}", f"{verdict}  {result['score']:.4g} {sign} {result['threshold']:.4g}")
        )
        if result["blocked"] and result["window"]:
            lines.append(_line("    window", result["window"]))
    return "\n".join([*lines, ""])
