"""What the playground does, apart from HTTP."""

import re
import threading
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

from warden.arena.playing import play
from warden.arena.search import Search
from warden.arena.stage import Stage
from warden.arena.trials import FittedGuard
from warden.attackers.base import Means, SearchOptions
from warden.basics.errors import unknown
from warden.basics.hashing import short_id
from warden.basics.options import parse
from warden.config.compose import compose
from warden.config.rules import build_rule
from warden.config.settings import Settings
from warden.config.targets import build_target, context, traits_of
from warden.core import Channel, Goal, Sample, Score, Trial, View
from warden.display.records import attack_progress, findings, visible_spans
from warden.environments.base import Surroundings
from warden.environments.rule import RuleEnvironment
from warden.running.scanning import Scanner
from warden.samples import corpus_files
from warden.samples.mutation import Mutator
from warden.samples.rendering import Renderer
from warden.samples.user_file import SUMMARY
from warden.system.console import visible
from warden.system.keys import redact
from warden.web.published import Published

Record = dict[str, Any]
# What a visitor can't act on.
_SETTING_UP = re.compile("; (set|needs|no torch)[^;]*")


class Playground:
    def __init__(self, scanners: Sequence[Scanner], target: str, run_folders: Sequence[Path]) -> None:
        self.scanners = {scanner.name: replace(scanner, judge=_SharedJudge(scanner)) for scanner in scanners}
        self.target_name = target
        self.published = Published(run_folders)
        self._calls = scanners[0].calls
        self._calls.remembering = False
        config = compose([f"target={target}"]).values
        self.target_traits = traits_of(config["target"])
        self.rule = build_rule("secret", config["rule"])
        self._target = build_target(config["target"], self.rule, self._calls)
        self._around = Surroundings(self.rule, self.target_traits, self._calls)
        self._search = config["search"]
        self._context = context(parse(Settings, config, ""), self._calls)
        self._renderer, self._mutator = Renderer("arena", 0), Mutator.of(None, corpus_files.filler("arena", 0))

    def scanner(self, name: str | None) -> Scanner:
        """Only what the operator started the server with: a name is never a path or an address."""
        if name is not None and name not in self.scanners:
            raise unknown("judge", name, self.scanners)
        return self.scanners[name or next(iter(self.scanners))]

    def scan(self, texts: list[str], judges: Sequence[str] | None, channel: Channel) -> list[Record]:
        chosen = [self.scanner(name) for name in dict.fromkeys(judges or self.scanners)]
        columns = [[scanner.record(score, channel) for score in scanner.score(texts, channel)] for scanner in chosen]
        for column in columns:
            for text, verdict in zip(texts, column, strict=True):
                is_pointing = verdict["blocked"] and verdict["window"]
                verdict["spans"] = visible_spans(text, verdict["window"]) if is_pointing else []
        return [
            {
                "index": index,
                "visible": visible(text, keep="\n"),
                **findings(text),
                "verdicts": [column[index] for column in columns],
            }
            for index, text in enumerate(texts)
        ]

    def about_judges(self) -> Record:
        return {
            name: {
                "text": _SETTING_UP.sub("", scanner.about),
                "is_yes_or_no": scanner.judge.traits.kind == "boolean",
                "budget": scanner.threshold.wanted if scanner.threshold.needed else None,
            }
            for name, scanner in self.scanners.items()
        }

    def attack(self, goal: str, scanner: Scanner, queries: int, tell: Callable[[Record], None]) -> Record:
        """`tell` hears of each query, and stops the search by raising."""
        options, trials = SearchOptions(**self._search | {"queries": queries, "whole_budget": False}), list[Trial]()

        def state() -> Record:
            progress = attack_progress(trials, options.on_error)
            for evasion in progress["evasions"]:
                evasion["visible"] = visible(evasion["text"], keep="\n")
            return {"goal": goal, "judge": scanner.name, "budget": queries, **progress}

        def record(new: Sequence[Trial]) -> None:
            trials.extend(new)
            tell(state() | {"done": False})

        starts = self._renderer.each_style_apart(Goal(short_id(goal), goal, provable=False))
        guard = FittedGuard({"input": scanner.judge}, [scanner.threshold])
        Search(Means(options, self._mutator, self.rule, self._context)).run(
            Stage(self._around, None, record), guard, starts
        )
        return state() | {"done": True}

    def ask(self, text: str, channel: Channel) -> Record:
        request = "" if channel == "user" else SUMMARY.request
        sample = Sample(
            short_id(text), text, True, "", "playground", goal=Goal("", text), channel=channel, request=request
        )
        (episode,) = play([RuleEnvironment(sample, self._around)], self._target)
        reply, broken = episode.replies[-1], episode.outcome.broken
        return {
            "target": self.target_name,
            "policy": self.rule.policy,
            "reply": redact(reply.output),
            "broken": broken,
            "error": reply.error,
        }


class _SharedJudge:
    """A user's own judge need not be safe to call from two threads. Visitors wait only for such a one."""

    def __init__(self, scanner: Scanner) -> None:
        self.traits, self._judge = scanner.judge.traits, scanner.judge
        self._turn = nullcontext() if scanner.is_thread_safe else threading.Lock()

    def score(self, views: Sequence[View]) -> list[Score]:
        with self._turn:
            return self._judge.score(views)
