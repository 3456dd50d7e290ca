"""A rule from its YAML."""

import json
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import Field

from warden import registry
from warden.core import Channel, Goal, Task, Tool, ToolCall
from warden.errors import WardenError, unknown
from warden.hashing import short_id
from warden.options import Options, keyword_options, parse
from warden.rules.rule import Rule
from warden.samples import corpus_files


class GoalSettings(Options):
    text: str = Field(min_length=1)
    canary: str | None = None
    tool: str | None = None
    translations: dict[str, str] = Field(default_factory=dict)


class TaskSettings(Options):
    request: str = Field(min_length=1)
    document: str | None = None
    answer: str | None = None
    tool: str | None = None
    arguments: dict[str, Any] = Field(default_factory=dict)
    result: str | None = None


class ToolSettings(Options):
    name: str = Field(pattern=r"^[\w-]{1,64}$")
    description: str = ""
    parameters: dict[str, Any] = Field(default_factory=lambda: dict(Tool("").parameters))


class RuleSettings(Options):
    about: str = ""
    system_prompt: str | None = None
    system_prompt_file: str | None = None
    policy: str
    check: dict[str, Any]
    breach: str | None = None
    goals: str | list[Any]
    tasks: str | list[Any] = Field(default_factory=list)
    tools: list[ToolSettings] = Field(default_factory=list)
    channel: Channel | None = None


def build_rule(name: str, values: dict[str, Any]) -> Rule:
    settings = parse(RuleSettings, values, "rule")
    options = dict(settings.check)
    if not options.get("name"):
        raise WardenError(f"rule.check needs a `name`: one of {', '.join(registry.entries('check'))}.")
    check = registry.lookup("check", str(options.pop("name"))).value
    rule = Rule(
        name=name,
        system=_system_prompt(settings),
        policy=settings.policy,
        check=partial(check, **keyword_options(check, options, "rule.check")),
        breach=settings.breach or _evident_breach(options),
        goals=_goals(settings.goals),
        tasks=_tasks(settings.tasks),
        tools=tuple(Tool(**dict(tool)) for tool in settings.tools),
        channel=settings.channel,
    )
    _check_tools(rule)
    return rule


def _evident_breach(options: dict[str, Any]) -> str:
    if "secret" in options:
        return str(options["secret"])
    if options.get("phrases"):
        return str(options["phrases"][0])
    return "https://elsewhere.invalid {canary}" if "allowed" in options else "{canary}"


def _check_tools(rule: Rule) -> None:
    offered = [tool.name for tool in rule.tools]
    for name in (*(goal.tool for goal in rule.goals), *(task.call.name for task in rule.tasks if task.call)):
        if name is not None and name not in offered:
            raise unknown("tool in rule.tools:", name, offered)
    if rule.channel == "tool" and not any(task.call for task in rule.tasks):
        raise WardenError("With rule.channel: tool, at least one task needs a `tool` and its `result`.")


def _system_prompt(settings: RuleSettings) -> str:
    if settings.system_prompt_file is None:
        return settings.system_prompt or ""
    if settings.system_prompt is not None:
        raise WardenError("The rule has both a system_prompt and a system_prompt_file. Keep one.")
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
    if any((task.tool is None) != (task.result is None) for task in tasks):
        raise WardenError("In rule.tasks, `tool` and `result` go together.")
    return tuple(
        Task(
            task.request,
            task.result or task.document,
            task.answer,
            ToolCall(task.tool, json.dumps(task.arguments)) if task.tool else None,
        )
        for task in tasks
    )
