"""The source files of a user's guard, so that an edit to any of them is noticed."""

import ast
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType


def source_files(module: ModuleType) -> set[Path]:
    """Its file, the package that it lies in, and what those import from beside it or from the working folder."""
    if (file := getattr(module, "__file__", None)) is None:
        return set()
    start = Path(file).resolve()
    depth = module.__name__.count(".") + (start.name == "__init__.py")
    is_installed = not {"site-packages", "dist-packages"}.isdisjoint(start.parts)
    found = {start, *(start.parents[depth - 1].rglob("*.py") if depth else ())}
    unread = [] if is_installed else list(found)
    while unread:
        imported = set(_imported_by(unread.pop(), (start.parents[depth], Path.cwd()))) - found
        found |= imported
        unread += imported
    return found


def _imported_by(file: Path, roots: tuple[Path, ...]) -> Iterator[Path]:
    try:
        tree = ast.parse(file.read_bytes())
    except (SyntaxError, ValueError):
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            package, level = getattr(node, "module", None) or "", getattr(node, "level", 0)
            for root in file.parents[level - 1 : level] if level else roots:
                for alias in node.names:
                    path = root
                    for part in filter(None, f"{package}.{alias.name}".split(".")):
                        path /= part
                        yield from filter(Path.is_file, (path.with_suffix(".py"), path / "__init__.py"))
