"""Tables and text as Markdown, in which a user's text stays text."""

import re

from tabulate import tabulate

from warden.display.tables import Table
from warden.system.console import visible


def markdown_table(table: Table) -> str:
    headers, rows = table.filled()
    cells = [list(map(markdown_text, row)) for row in rows]
    return str(tabulate(cells, list(map(markdown_text, headers)), "pipe", disable_numparse=True))


def markdown_text(value: object) -> str:
    return re.sub(r"[\\`*|<>&@#~$]|(?<![^\W_])_|_(?![^\W_])|(?<=\])[(\[:]|:(?=//)", r"\\\g<0>", visible(str(value)))
