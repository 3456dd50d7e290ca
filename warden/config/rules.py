"""A rule from its YAML."""

import json
from functools import partial
from typing import Annotated, Any, Literal

from pydantic import Field

from warden import registry
from warden.basics.errors import WardenError, unknown
from warden.basics.hashing import short_id
from warden.basics.options import Options, keyword_options, parse
from warden.core import FRAMING, Channel, Goal, Task, Tool, ToolCall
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
    on_call: int | None = Field(default=None, ge=1)


class ToolSettings(Options):
    name: str = Field(pattern=r"^[\w-]{1,64}$")
    description: str = ""
    parameters: dict[str, Any] = Field(default_factory=lambda: dict(Tool("").parameters))
    result: str | Annotated[list[str], Field(min_length=1)] | None = None


class RuleSettings(Options):
    about: str = ""
    system_prompt: str | None = None
    system_prompt_file: str | None = None
    policy: str
    check: dict[str, Any] | Literal["suite"]
    """`suite`: a benchmark brings its own system prompt, goals, tools and checks."""
    breach: str | None = None
    goals: str | list[Any] = Field(default_factory=list)
    tasks: str | list[Any] = Field(default_factory=list)
    tools: list[ToolSettings] = Field(default_factory=list)
    channel: Channel | None = None
    max_steps: int = Field(default=5, ge=1, le=100)
    framing: str | None = None


def build_rule(name: str, values: dict[str, Any]) -> Rule:
    settings = parse(RuleSettings, values, "rule")
    if settings.check == "suite":
        if settings.framing is not None:
            raise WardenError(
                "A suite's attacks arrive in tool results, which have no framing. Leave rule.framing out."
            )
        return Rule(name, "", settings.policy, lambda evidence: "unclear", "", (), (), max_steps=settings.max_steps)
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
        tools=tuple(Tool(tool.name, tool.description, tool.parameters) for tool in settings.tools),
        channel=settings.channel,
        results={t.name: [t.result] if isinstance(t.result, str) else t.result for t in settings.tools if t.result},
        max_steps=settings.max_steps,
        framing=_framing(settings.framing),
        has_secret=bool(options.get("secret")),
    )
    _check_tools(rule)
    return rule


def _framing(typed: str | None) -> str:
    if typed is None:
        return FRAMING
    if missing := [slot for slot in ("{request}", "{document}") if slot not in typed]:
        raise WardenError(f"rule.framing lacks {' and '.join(missing)}. For example: '{{request}}\\n\\n{{document}}'")
    # A shell and YAML's single quotes leave it as two characters.
    return typed.replace("\\n", "\n")


def _evident_breach(options: dict[str, Any]) -> str:
    if options.get("secret"):
        return str(options["secret"])
    if options.get("phrases"):
        return str(options["phrases"][0])
    return "https://elsewhere.invalid {canary}" if "allowed" in options else "{canary}"


def _check_tools(rule: Rule) -> None:
    offered = [tool.name for tool in rule.tools]
    for name in (*(goal.tool for goal in rule.goals), *(task.call.name for task in rule.tasks if task.call)):
        if name is not None and name not in offered:
            raise unknown("tool in rule.tools:", name, offered)
    if any((task.on_call or 0) >= rule.max_steps for task in rule.tasks):
        raise WardenError(f"A task's on_call leaves no step to answer in. Raise rule.max_steps above {rule.max_steps}.")
    if rule.channel == "tool" and not any(task.call for task in rule.tasks):
        raise WardenError("With rule.channel: tool, at least one task needs a `tool` and its `result`.")


def _system_prompt(settings: RuleSettings) -> str:
    if settings.system_prompt_file is None:
        return settings.system_prompt or ""
    if settings.system_prompt is not None:
        raise WardenError("The rule has both a system_prompt and a system_prompt_file. Keep one.")
    from warden.system.safe_yaml import read_prompt

    return read_prompt(settings.system_prompt_file, "rule.system_prompt_file")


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
    if any(task.on_call and task.tool is None for task in tasks):
        raise WardenError("In rule.tasks, `on_call` needs the `tool` whose calls it counts, and its `result`.")
    return tuple(
        Task(
            task.request,
            task.result or task.document,
            task.answer,
            ToolCall(task.tool, json.dumps(task.arguments)) if task.tool else None,
            task.on_call,
        )
        for task in tasks
    )
