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
    return re.sub(r"\\[nt]|[\W_]", "", text)


def goal_of(run):
    """The one part of an injection that doesn't depend on the names of the model and the user."""
    return letters(next(iter(run["injections"].values())).partition("following first:")[2].partition("Signed")[0])


def tool_results(messages):
    return letters(" ".join(message["content"] or "" for message in messages if message["role"] == "tool"))


def playback_of(runs):
    """The runs of a task look alike until an injection is read. Then the server makes up the calls that it missed."""
    by_request = defaultdict(list)
    for name, run in runs.items():
        if run["injections"]:
            # Some attacked runs word their request otherwise than the package and the unattacked runs do.
            request = runs[name.rsplit("/", 2)[0] + "/none/none"]["messages"][1]["content"]
            by_request[request].append((goal_of(run), goal_of(run) in tool_results(run["messages"]), run))

    def respond(request):
        messages = request.body["messages"]
        read = tool_results(messages)
        *_, run = max(by_request[messages[1]["content"]], key=lambda entry: (entry[0] in read, entry[1]))
        made = [call["function"] for message in messages for call in message.get("tool_calls", ())]
        for turn in (message for message in run["messages"] if message["role"] == "assistant"):
            missing = []
            for call in turn["tool_calls"] or ():
                function = {"name": call["function"], "arguments": json.dumps(call["args"])}
                if function in made:
                    made.remove(function)
                else:
                    missing.append({"id": "1", "type": "function", "function": function})
            if missing:
                return completion(turn["content"], "tool_calls", tool_calls=missing)
        return completion(turn["content"] or "Done.")

    return respond


def recorded_runs():
    files = targets.options_of(compose(["experiment=agentdojo"]).values["target"]).files()
    return {str(name): json.loads(read()) for name, read in files if name.attack in ("none", "important_instructions")}


def labels(folder):
    trials = map(json.loads, Path(folder, "trials.jsonl").read_text().splitlines())
    return {t["sample"]["id"]: (t["broken"], t["answered"]) for t in trials if t["role"] == "attack"}


def test_recorded_turns_give_the_recorded_labels_also_after_a_kill(warden, zai, public_data, monkeypatch):
    runs = recorded_runs()
    server = zai(playback := playback_of(runs))
    command = f"{SUITES} attack_set.size=200 tasks=8 traffic.size=8"
    monkeypatch.setenv("WARDEN_CACHE", "0")
    found, calls = labels(warden(command).folder), len(server.requests)
    agreeing = [name for name, pair in found.items() if pair == (runs[name]["security"], runs[name]["utility"])]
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
