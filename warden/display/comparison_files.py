"""A comparison as a page, a Markdown table and a spreadsheet."""

from pathlib import Path

from warden.display.comparison import Comparison
from warden.display.comparison_page import comparison_page
from warden.display.comparison_text import as_markdown
from warden.system.console import visible
from warden.system.storage import write_text


def write_comparison(comparison: Comparison, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    write_text(folder / "comparison.html", comparison_page(comparison, folder))
    write_text(folder / "comparison.md", as_markdown(comparison))
    write_text(folder / "comparison.csv", comparison.frame(as_text=False).map(_spreadsheet_text).to_csv(index=False))


def _spreadsheet_text(value: object) -> object:
    if not isinstance(value, str):
        return value
    return "" if value == "-" else f"'{visible(value)}" if value.lstrip().startswith(tuple("=+-@")) else visible(value)
