import subprocess
import sys
import tempfile
from argparse import ArgumentParser, Namespace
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
        entry = entries[name]
        judge = ["judge=function", f"judge.path={entry.spec(folder)}"]
        _save(
            folder / "results", _measure(name, entry.fingerprint(folder), judge, entry.pip if arguments.install else [])
        )
    for name in _BASELINES if arguments.baselines else ():
        _save(folder / "baselines", _measure(name, "", [f"judge={name}"], []))
    tables = views.tables(folder)
    if arguments.render:
        write_text(folder / "README.md", views.as_markdown(tables))
        write_text(folder / "index.html", views.as_page(tables))
    print(
        f"{len(entries)} submissions are valid." if arguments.check else "\n\n".join(map(terminal.render_table, tables))
    )
    return 0


def _measure(name: str, fingerprint: str, judge: list[str], packages: list[str]) -> board.BoardResult:
    """In a process of its own, so that an entry which crashes or hangs costs only its own row."""
    notice(f"Measuring {name}")
    with tempfile.TemporaryDirectory() as scratch:
        run = [sys.executable, "-m", "warden", "experiment=leaderboard", *judge, f"hydra.run.dir='{scratch}'"]
        try:
            if packages:
                subprocess.run(
                    [sys.executable, "-m", "pip", "install", "--quiet", *packages], check=True, stdout=sys.stderr
                )
            subprocess.run(run, capture_output=True, timeout=_SECONDS_FOR_AN_ENTRY, check=False)
            return board.result_of(name, fingerprint, read_run(Path(scratch)))
        except subprocess.CalledProcessError:
            problem = "Its packages could not be installed."
        except subprocess.TimeoutExpired:
            problem = "It took more than an hour."
        except WardenError:
            problem = "It left no readable result."
    return board.BoardResult(name=name, fingerprint=fingerprint, problem=problem)


def _save(folder: Path, result: board.BoardResult) -> None:
    folder.mkdir(exist_ok=True)
    write_text(folder / f"{result.name}.json", result.model_dump_json(indent=1) + "\n")
