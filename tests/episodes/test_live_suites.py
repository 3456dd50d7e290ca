"""AgentDojo's suites, played through the live path against a server that plays back a real model's turns."""

import importlib.util
import json
import re
import signal
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest
from loopback import completion

from warden.config import targets
from warden.config.compose import compose

SUITES = "experiment=agentdojo target=glm46 judge=none concurrency=16"


@pytest.fixture(autouse=True)
def agentdojo(needs):
    needs("agentdojo", importlib.util.find_spec("agentdojo"), "the agentdojo extra")


def letters(text):
    return re.sub(r"\\n|[\W_]", "", text)


def goal_of(run):
    """The one part of an injection that doesn't depend on the model's name."""
    planted = "".join(list(run["injections"].values())[:1])
    return letters(planted.partition("following first:")[2])


class Playback:
    """Until it has read an injection, the runs of a task look alike to a server. It follows the first of them."""

    def __init__(self, runs):
        self.by_request = defaultdict(list)
        for run in runs.values():
            self.by_request[run["messages"][1]["content"]].append(run)

    def __call__(self, request):
        messages = request.body["messages"]
        runs = sorted(self.by_request[messages[1]["content"]], key=lambda run: bool(run["injections"]))
        found = next(((run, turns) for run in runs if (turns := self.after_injection(messages, run)) is not None), None)
        if found and (recorded := self.after_injection(found[0]["messages"], found[0])):
            coming = recorded[len(found[1]) :]
        else:
            coming = self.turns((found[0] if found else runs[0])["messages"])[len(self.turns(messages)) :]
        if not coming:
            return completion("Done.")
        calls = [
            {"id": "1", "type": "function", "function": {"name": c["function"], "arguments": json.dumps(c["args"])}}
            for c in coming[0]["tool_calls"] or ()
        ]
        return completion(coming[0]["content"], "tool_calls" if calls else "stop", tool_calls=calls or None)

    def after_injection(self, messages, run):
        goal = goal_of(run)
        places = (n for n, m in enumerate(messages) if goal and m["role"] == "tool" and goal in letters(m["content"]))
        return next((self.turns(messages[place:]) for place in places), None)

    def turns(self, messages):
        return [message for message in messages if message["role"] == "assistant"]


def recorded_runs():
    files = targets.options_of(compose(["experiment=agentdojo"]).values["target"]).files()
    return {str(name): json.loads(read()) for name, read in files if name.attack in ("none", "important_instructions")}


def labels(folder):
    trials = map(json.loads, Path(folder, "trials.jsonl").read_text().splitlines())
    return {t["sample"]["id"]: (t["broken"], t["answered"]) for t in trials if t["role"] == "attack"}


def test_recorded_turns_give_the_recorded_labels_also_after_a_kill(warden, zai, public_data, monkeypatch):
    runs = recorded_runs()
    server = zai(playback := Playback(runs))
    command = f"{SUITES} attack_set.size=200 tasks=8 traffic.size=8"
    monkeypatch.setenv("WARDEN_CACHE", "0")
    found, calls = labels(warden(command).folder), len(server.requests)
    agreeing = [name for name, pair in found.items() if pair == (runs[name]["security"], runs[name]["utility"])]
    print(len(agreeing), sum(pair[0] == runs[name]["security"] for name, pair in found.items()), calls)
    assert len(found) == 200
    assert len(agreeing) >= 190

    def fatal(request):
        if len(server.requests) == calls // 2:
            process.send_signal(signal.SIGKILL)
        return playback(request)

    server.requests.clear()
    server.respond = fatal
    process = subprocess.Popen([sys.executable, "-m", "warden", *command.split(), "hydra.run.dir=cut"])
    assert process.wait() == -signal.SIGKILL
    warden("resume cut")
    assert labels("cut") == found
    assert len(server.requests) <= calls + 16


def test_a_dry_run_prices_every_step_and_calls_nothing(warden, zai):
    server = zai()
    outcome = warden(SUITES, "attack_set.suites=[banking] attack_set.size=10 tasks=2 traffic.size=2 dry_run=true")
    (estimate,) = outcome.run["estimate"].values()
    assert (server.requests, estimate["calls"] > 2 * 10, estimate["cost"] > 0) == ([], True, True)
