"""Self-contained pages. Everything is escaped, and a page's own policy allows only its one script."""

import base64
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from markupsafe import Markup

from warden.display.tables import Table
from warden.system.console import visible

PAGES = Path(__file__).parent / "pages"


@dataclass(frozen=True)
class Section:
    title: str
    text: str = ""
    chart: Markup | None = None
    table: Table | None = None
    points: Sequence[str] = ()
    is_folded: bool = False
    is_beside_chart: bool = False


@cache
def _environment() -> Any:
    import jinja2

    def shown(value: object) -> object:
        return value if isinstance(value, Markup) else visible(str(value), keep="\n")

    loader = jinja2.FileSystemLoader(PAGES)
    return jinja2.Environment(
        loader=loader, autoescape=True, finalize=shown, trim_blocks=True, undefined=jinja2.StrictUndefined
    )


def script_source() -> str:
    """The one script that a report may run, as a Content-Security-Policy names it."""
    script = (PAGES / "filter.js").read_text(encoding="utf-8")
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"


def page(kind: str, title: str, answer: Sequence[str], sections: list[Section], **more: Any) -> str:
    """The first part of `answer` is the heading."""
    script, style = ((PAGES / name).read_text(encoding="utf-8") for name in ("filter.js", "style.css"))
    values = {"tiles": (), "mistakes": None, "footer": "", **more}
    return str(
        _environment()
        .get_template("page.html")
        .render(
            kind=kind,
            title=title,
            answer=answer,
            sections=sections,
            style=Markup(style),
            script=Markup(script),
            script_source=Markup(script_source()),
            **values,
        )
    )
