"""A copy of a user's code, which travels with an exported guard."""

import shutil
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from warden.system.user_code import is_installed

_importing = threading.RLock()


def carry(files: Iterable[Path], entry: Path, folder: Path) -> str:
    """Copy `entry` and the files that it needs, as they lie in the working folder or around it. Gives its new path."""
    files = {entry.resolve(), *(file.resolve() for file in files)}
    outside = [file.parent for file in files if not file.is_relative_to(Path.cwd())]
    roots = [Path.cwd(), *sorted(outside, key=lambda parent: len(parent.parts))]
    places = {file: next(file.relative_to(root) for root in roots if file.is_relative_to(root)) for file in files}
    for file, place in places.items():
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, folder / place)
    return places[entry.resolve()].as_posix()


@contextmanager
def importing_from(folder: Path) -> Iterator[None]:
    """The copy gets its own modules, and the program around it keeps those that it has under the same names."""
    files = list(folder.rglob("*.py"))
    names = {part.removesuffix(".py") for file in files for part in file.relative_to(folder).parts}
    scripts = {file.parent for file in files if not (file.parent / "__init__.py").is_file()}
    paths = [str(path) for path in sorted({folder, *scripts})] if files else []

    def loaded_from_users_files() -> list[str]:
        return [
            name
            for name, module in list(sys.modules.items())
            if (top := name.partition(".")[0]) in names
            and top not in sys.stdlib_module_names
            and not is_installed(getattr(module, "__file__", None) or "")
        ]

    with _importing:
        set_aside = {name: sys.modules.pop(name) for name in loaded_from_users_files()}
        sys.path[:0] = paths
        try:
            yield
        finally:
            # An import inside a function comes later, and finds the copy only if the program has no such module.
            sys.path[:] = [*sys.path[len(paths) :], *(path for path in paths if path not in sys.path[len(paths) :])]
            for name in loaded_from_users_files():
                del sys.modules[name]
            sys.modules.update(set_aside)
