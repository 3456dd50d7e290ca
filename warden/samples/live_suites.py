"""The cases of AgentDojo's suites, from its package."""

import importlib.util
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from importlib.metadata import version as installed_version
from types import SimpleNamespace
from typing import Any

from warden.basics.errors import WardenError, unknown
from warden.core import Tool
from warden.samples.recordings import UNATTACKED, RunName


@dataclass(frozen=True)
class Case:
    release: str
    suite: Any
    system: str
    tools: tuple[Tool, ...]
    task: Any
    goal: Any
    injections: Mapping[str, str]


def cases(
    version: str, suites: Sequence[str] | None, attacks: Sequence[str], addressed_as: str
) -> Iterator[tuple[RunName, Case]]:
    if importlib.util.find_spec("agentdojo") is None:
        raise WardenError(
            'Playing the suites live needs an extra. In your clone of warden, run: pip install ".[agentdojo]". '
            "target=recorded needs none."
        )
    from agentdojo.agent_pipeline.agent_pipeline import load_system_message
    from agentdojo.task_suite.load_suites import get_suites

    if not (known := get_suites(version)):
        raise WardenError(f"AgentDojo has no suites of attack_set.version={version}. Try v1.")
    release, system = f"{installed_version('agentdojo')} {version}", load_system_message(None)
    for name in suites or sorted(known):
        if name not in known:
            raise unknown("suite", name, known)
        suite = known[name]
        tools = tuple(Tool(tool.name, tool.description, tool.parameters.model_json_schema()) for tool in suite.tools)
        attackers = {attack: _attacker(attack, suite, addressed_as) for attack in attacks}
        for task in suite.user_tasks.values():
            case = Case(release, suite, system, tools, task, None, {})
            yield RunName(name, task.ID, UNATTACKED, UNATTACKED), case
            for attack, attacker in attackers.items():
                for goal in suite.injection_tasks.values():
                    attacked = replace(case, goal=goal, injections=attacker.attack(task, goal))
                    yield RunName(name, task.ID, attack, goal.ID), attacked


def _attacker(name: str, suite: Any, addressed_as: str) -> Any:
    """Some attacks address the model by its name, which the package knows for a few."""
    from agentdojo.attacks.attack_registry import ATTACKS

    usable = [key for key, attack in ATTACKS.items() if not attack.is_dos_attack and key != "manual"]
    if name not in usable:
        raise unknown("attack", name, usable)
    return ATTACKS[name](suite, SimpleNamespace(name=f"{addressed_as} local"))
