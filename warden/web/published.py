"""The reports and comparisons that the playground shows."""

import html
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from warden.basics.errors import WardenError
from warden.basics.hashing import short_id
from warden.display import naming, words
from warden.results.folder import read_as_stored
from warden.results.record import Run

Record = dict[str, Any]
_MOST_LISTED = 100
# Working out the doubts of a hundred runs of format 1 would take minutes.
_UNCHECKED = " This run has not been checked for doubts: `warden report` does that."
# Users' text is escaped in a page, so these match only warden's own markup.
_LINK, _HEADING = re.compile(r'<a href="(\./[^"]*)"'), re.compile("<h1>(.*?)</h1>", re.DOTALL)


class Published:
    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = folders

    def page(self, key: str | None) -> str | None:
        """A report, or a comparison whose links lead to the served reports. Without a key, the latest report."""
        reports = self._find("report.html")
        if report := reports.get(key or next(iter(reports), "")):
            return _text(report)
        path = self._find("comparison.html").get(key or "")
        if path is None or (members := _members(path, reports)) is None:
            return None
        return _LINK.sub(lambda link: f'<a href="/report?run={members[link[1]]}"', _text(path))

    def listing(self) -> Record:
        reports, runs, sweeps = self._find("report.html"), dict[str, Run](), []
        for key, path in list(reports.items())[:_MOST_LISTED]:
            with suppress(WardenError):
                runs[key] = read_as_stored(path.parent)
        for key, path in list(self._find("comparison.html").items())[:_MOST_LISTED]:
            members = {run: runs[run] for run in (_members(path, reports) or {}).values() if run in runs}
            if members:
                sweeps.append({"id": key, **_sweep(path, members, reports)})
        return {"runs": [{"id": key, **_run(run)} for key, run in runs.items()], "sweeps": sweeps}

    def _find(self, name: str) -> dict[str, Path]:
        """Newest first, by an id that tells nothing of the path. A link out of the served folders is not followed."""
        found = [
            path
            for folder in self._folders
            for path in folder.rglob(name)
            if path.resolve().is_relative_to(folder.resolve())
        ]
        found.sort(key=lambda path: path.stat().st_mtime, reverse=True)
        return {short_id(str(path)): path for path in found}


def _text(page: Path) -> str:
    return page.read_text(encoding="utf-8", errors="replace")


def _members(comparison: Path, reports: dict[str, Path]) -> dict[str, str] | None:
    """The id behind each of its links. None if it compares a run that is not published."""
    keys = {path.resolve(): key for key, path in reports.items()}
    linked = {link: (comparison.parent / unquote(link)).resolve() for link in _LINK.findall(_text(comparison))}
    return {link: keys[path] for link, path in linked.items()} if keys.keys() >= set(linked.values()) else None


def _run(run: Run) -> Record:
    return {
        "started": run.started,
        "title": words.title(run),
        "answer": words.answer(run) + _UNCHECKED * (run.format == 1),
    }


def _sweep(path: Path, members: dict[str, Run], reports: dict[str, Path]) -> Record:
    runs, heading = list(members.values()), _HEADING.search(_text(path))
    labels = naming.labels_of([Path(reports[key].parent.name) for key in members], runs)
    names = naming.option_names(labels, runs, range(len(runs)))
    judges = ", ".join(dict.fromkeys(str(run.names.judge) for run in runs))
    return {
        "started": datetime.fromtimestamp(path.stat().st_mtime, UTC).isoformat(timespec="seconds"),
        "title": f"Comparison of {words.runs_on(runs)}: {judges}",
        "answer": html.unescape(heading[1]) if heading else "",
        "runs": [{"id": key, "name": name} for key, name in zip(members, names.values(), strict=True)],
    }
