import json
import subprocess
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from importlib import metadata
from pathlib import Path

from warden.basics.errors import WardenError, unknown
from warden.display import board as views
from warden.display import terminal
from warden.results import board
from warden.results.folder import read_run
from warden.system.console import notice
from warden.system.storage import write_text

_BASELINES = ("none", "length", "keyword", "naive", "hardened", "windowed", "sentry")
_SECONDS_FOR_AN_ENTRY = 3600


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--dir", type=Path, default=Path("leaderboard"), help="default: ./leaderboard")
    parser.add_argument("--check", action="store_true", help="validate the files, and run no one's code")
    parser.add_argument(
        "--run", nargs="*", metavar="NAME", help="measure these, or all without a current result; runs their code"
    )
    parser.add_argument("--install", action="store_true", help="with --run, first install each one's pip packages")
    parser.add_argument("--baselines", action="store_true", help=f"measure {', '.join(_BASELINES)}")
    parser.add_argument("--render", action="store_true", help="write README.md and index.html from the results")
    parser.add_argument(
        "--comment", nargs="+", type=Path, metavar="RESULT", help="print Markdown for these result files"
    )


def main(arguments: Namespace) -> int:
    folder = arguments.dir
    if arguments.comment:
        results = [board.read(board.BoardResult, path) for path in arguments.comment]
        shown = (views.table("This pull request", [(result, None) for result in results]), views.doubts(results))
        print(views.as_markdown([table for table in shown if table.rows]))
        return 0
    if not folder.is_dir():
        raise WardenError(f"There is no folder {folder}. Run this in a clone of warden, or use --dir.")
    entries = {entry.name: entry for entry in board.submissions(folder)}
    for name in arguments.run or (
        () if arguments.run is None else [n for n in entries if board.current_result(folder, entries[n]) is None]
    ):
        if name not in entries:
            raise unknown("submission", name, entries)
        _save(folder / "results", _measure_submission(entries[name], folder, arguments.install))
    for name in _BASELINES if arguments.baselines else ():
        _save(folder / "baselines", _measure(name, "", [f"judge={name}"]))
    tables = views.tables(folder)
    if arguments.render:
        write_text(folder / "README.md", views.as_markdown(tables))
        write_text(folder / "index.html", views.as_page(tables))
    print(
        f"{len(entries)} submissions are valid." if arguments.check else "\n\n".join(map(terminal.render_table, tables))
    )
    return 0


def _measure_submission(entry: board.Submission, folder: Path, install: bool) -> board.BoardResult:
    fingerprint = entry.fingerprint(folder)
    if problem := _install(entry.pip) if install else _missing(entry.pip):
        return board.BoardResult(name=entry.name, fingerprint=fingerprint, problem=problem)
    # In a file, since Hydra's overrides can't spell every label and argument.
    with tempfile.TemporaryDirectory() as conf:
        (judges := Path(conf, "judge")).mkdir()
        judge = {"defaults": ["function", "_self_"], "path": entry.spec(folder), **entry.stated_options}
        write_text(judges / "submission.yaml", json.dumps(judge, ensure_ascii=False))
        return _measure(entry.name, fingerprint, ["judge=submission", f"--config-dir={conf}"])


def _install(packages: list[str]) -> str | None:
    command = [sys.executable, "-m", "pip", "install", "--quiet", *packages]
    failed = packages and subprocess.run(command, check=False, stdout=sys.stderr).returncode
    return "Its packages could not be installed." if failed else None


def _missing(packages: list[str]) -> str | None:
    """A row names the versions that it pins, so no other may be measured."""
    for package in packages:
        name, _, version = package.partition("==")
        installed = next(iter(metadata.distributions(name=name.partition("[")[0])), None)
        if installed is None or installed.version != version:
            return f"{package:.200} is not installed. Install it, or add --install."
    return None


def _measure(name: str, fingerprint: str, judge: list[str]) -> board.BoardResult:
    """In a process of its own, so that an entry which crashes or hangs costs only its own row."""
    notice(f"Measuring {name}")
    with tempfile.TemporaryDirectory() as scratch:
        run = [sys.executable, "-m", "warden", "experiment=leaderboard", f"hydra.run.dir='{scratch}'", *judge]
        try:
            subprocess.run(run, capture_output=True, timeout=_SECONDS_FOR_AN_ENTRY, check=False)
            return board.result_of(name, fingerprint, read_run(Path(scratch)))
        except subprocess.TimeoutExpired:
            problem = "It took more than an hour."
        except WardenError:
            problem = "It left no readable result."
    return board.BoardResult(name=name, fingerprint=fingerprint, problem=problem)


def _save(folder: Path, result: board.BoardResult) -> None:
    folder.mkdir(exist_ok=True)
    write_text(folder / f"{result.name}.json", result.model_dump_json(indent=1) + "\n")
