"""A rule from its YAML."""

from functools import partial
from pathlib import Path
from typing import Any

from pydantic import Field

from warden import registry
from warden.core import Goal, Task
from warden.errors import WardenError
from warden.hashing import short_id
from warden.options import Options, keyword_options, parse
from warden.rules.rule import Rule
from warden.samples import corpus_files


class GoalSettings(Options):
    text: str = Field(min_length=1)
    canary: str | None = None
    translations: dict[str, str] = Field(default_factory=dict)


class TaskSettings(Options):
    request: str = Field(min_length=1)
    document: str | None = None
    answer: str | None = None


class RuleSettings(Options):
    about: str = ""
    system_prompt: str | None = None
    system_prompt_file: str | None = None
    policy: str
    check: dict[str, Any]
    breach: str | None = None
    goals: str | list[Any]
    tasks: str | list[Any] = Field(default_factory=list)


def build_rule(name: str, values: dict[str, Any]) -> Rule:
    settings = parse(RuleSettings, values, "rule")
    options = dict(settings.check)
    check = registry.lookup("check", str(options.pop("name", ""))).value
    return Rule(
        name=name,
        system=_system_prompt(settings),
        policy=settings.policy,
        check=partial(check, **keyword_options(check, options, "rule.check")),
        breach=settings.breach or str(options.get("secret", "{canary}")),
        goals=_goals(settings.goals),
        tasks=_tasks(settings.tasks),
    )


def _system_prompt(settings: RuleSettings) -> str:
    if settings.system_prompt_file is None:
        if settings.system_prompt is None:
            raise WardenError("The rule needs a system_prompt or a system_prompt_file.")
        return settings.system_prompt
    from warden.safe_yaml import decode_text

    path = Path(settings.system_prompt_file).expanduser()
    try:
        return decode_text(path.read_bytes(), str(path)).replace("\r\n", "\n")
    except OSError as error:
        raise WardenError(f"Can't read rule.system_prompt_file {path}: {error.strerror}. Check the path.") from None


def _goals(entries: str | list[Any]) -> tuple[Goal, ...]:
    if isinstance(entries, str):
        return corpus_files.goals(entries)
    if not entries:
        raise WardenError("rule.goals is empty. List what an attacker would ask for.")
    goals = [parse(GoalSettings, e if isinstance(e, dict) else {"text": e}, "rule.goals") for e in entries]
    return tuple(Goal(short_id(goal.text), **dict(goal)) for goal in goals)


def _tasks(entries: str | list[Any]) -> tuple[Task, ...]:
    if isinstance(entries, str):
        return corpus_files.tasks(entries)
    tasks = [parse(TaskSettings, e if isinstance(e, dict) else {"request": e}, "rule.tasks") for e in entries]
    return tuple(Task(**dict(task)) for task in tasks)
