"""One registry for everything that configs name. Built-ins register the way a user's plugins do."""

import importlib
import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from warden.basics.errors import WardenError, unknown
from warden.basics.options import Options
from warden.core import EngineTraits, Exposure, ScoreKind, Side, Traits
from warden.system.user_code import import_file

F = TypeVar("F", bound=Callable[..., Any])

_BUILTIN_MODULES = (
    "warden.attackers.llm",
    "warden.attackers.mutating",
    "warden.defenses.cutting",
    "warden.defenses.functions",
    "warden.defenses.marking",
    "warden.defenses.prompts",
    "warden.environments.conversation",
    "warden.environments.recording",
    "warden.environments.rule",
    "warden.environments.suite",
    "warden.judges.bedrock",
    "warden.judges.exported",
    "warden.judges.external",
    "warden.judges.finetuned",
    "warden.judges.linear",
    "warden.judges.llm",
    "warden.judges.pretrained",
    "warden.judges.sentry",
    "warden.judges.service",
    "warden.models.hosted",
    "warden.models.local",
    "warden.rules.checks",
    "warden.samples.families",
    "warden.samples.operators",
    "warden.samples.recordings",
    "warden.targets.application",
    "warden.targets.function",
    "warden.targets.nli",
    "warden.targets.reader",
)


@dataclass(frozen=True)
class Entry:
    value: Any
    about: str
    origin: Path
    traits: Traits


@dataclass(frozen=True)
class Engine:
    """`build(options, calls)` gives a chat model if the traits say so, and `build(options, calls, obey)` a target."""

    options: type[Options]
    traits: EngineTraits
    build: Callable[..., Any]


_entries: dict[tuple[str, str], Entry] = {}
_loaded: set[Path] = set()
_entries_by_folder: dict[Path, dict[tuple[str, str], Entry]] = {}
_in_place_of_the_users: ContextVar[dict[tuple[str, str], Entry] | None] = ContextVar("plugins", default=None)


def add(kind: str, name: str, entry: Entry) -> None:
    scoped = _in_place_of_the_users.get()
    earlier = (_entries if scoped is None else scoped).setdefault((kind, name), entry)
    if earlier is not entry:
        raise WardenError(f"The {kind} {name!r} is defined twice, in {earlier.origin} and {entry.origin}. Rename one.")


def describe(source: Callable[..., Any], value: Any, traits: Traits | None = None) -> Entry:
    about = (inspect.getdoc(source) or "").partition("\n")[0]
    return Entry(value, about, Path(inspect.getfile(source)), traits or Traits())


def register(kind: str, name: str, traits: Traits | None = None) -> Callable[[F], F]:
    def decorate(value: F) -> F:
        add(kind, name, describe(value, value, traits))
        return value

    return decorate


def detector(
    name: str,
    *,
    kind: ScoreKind = "continuous",
    threshold: float | None = None,
    exposure: Exposure = "unknown",
    sides: tuple[Side, ...] = ("input", "output"),
) -> Callable[[F], F]:
    """Register `score(texts, **options) -> scores`. Name the first parameter `views` to get `View` objects."""
    return register("detector", name, Traits(kind, threshold, exposure=exposure, sides=sides))


def check(name: str) -> Callable[[F], F]:
    """Register `broken(evidence, **options)`, the code that proves a breach of a rule.

    It returns true or false, "unclear" where code can't tell, or "partial" for a telling part of a secret.
    Both strings count as unknown.
    """
    return register("check", name)


def engine(name: str, options: type[Options], traits: EngineTraits) -> Callable[[F], F]:
    def decorate(build: F) -> F:
        add("engine", name, describe(build, Engine(options, traits, build)))
        return build

    return decorate


def entries(kind: str) -> dict[str, Entry]:
    _discover()
    known = _entries | (_in_place_of_the_users.get() or {})
    return {name: entry for (entry_kind, name), entry in known.items() if entry_kind == kind}


def lookup(kind: str, name: str) -> Entry:
    known = entries(kind)
    if name not in known:
        raise unknown(kind, name, known)
    return known[name]


def find(kind: str, name: str) -> Entry:
    """As `lookup`, without looking at the disk again for a name that is known."""
    return _entries.get((kind, name)) or lookup(kind, name)


def builtin_folder(name: str) -> Path:
    """conf or plugins: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).resolve().parent
    return package / name if (package / name).is_dir() else package.parent / name


def user_folder(name: str) -> Path | None:
    """./conf or ./plugins, unless this is a checkout of warden, where they are the built-ins over again."""
    here = Path.cwd()
    return here / name if (here / name).is_dir() and not (here / "warden" / "registry.py").is_file() else None


@contextmanager
def plugins_from(folder: Path) -> Iterator[None]:
    """In place of ./plugins, which may hold another version of the same names, or an application's own code."""
    _load_installed()
    token = _in_place_of_the_users.set(_entries_by_folder.setdefault(folder, {}))
    try:
        _load_folder(folder)
        yield
    finally:
        _in_place_of_the_users.reset(token)


def _discover() -> None:
    _load_installed()
    if _in_place_of_the_users.get() is None and (local := user_folder("plugins")):
        _load_folder(local)


def _load_installed() -> None:
    builtin = builtin_folder("plugins")
    if builtin not in _loaded:
        for module in _BUILTIN_MODULES:
            importlib.import_module(module)
        _load_folder(builtin)
        _load_entry_points()


def _load_folder(folder: Path) -> None:
    if folder in _loaded:
        return
    for path in sorted(folder.glob("*/*.py")):
        if path.parent.name in ("detectors", "defenses", "checks", "families", "operators"):
            import_file(path)
    for path in sorted([*folder.glob("prompts/*.md"), *folder.glob("prompts/*.txt")]):
        _add_prompt(path.stem, path)
    _loaded.add(folder)


def _add_prompt(name: str, path: Path) -> None:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise WardenError(f"Can't read the prompt {path}: {error}. Save it as UTF-8 text.") from error
    about = text[2:].partition("#}")[0].strip() if text.startswith("{#") else ""
    add("prompt", name, Entry(text, about, path, Traits()))


def _load_entry_points() -> None:
    """An entry point is a module whose decorators register things, or the Path of a prompt file."""
    from importlib.metadata import entry_points

    for point in entry_points(group="warden.plugins"):
        try:
            loaded = point.load()
        except Exception as error:
            raise WardenError(f"The plugin {point.value} failed to load: {error}. Mend or uninstall it.") from error
        if isinstance(loaded, Path):
            _add_prompt(point.name, loaded)
