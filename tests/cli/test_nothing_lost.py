import json
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from warden.config.compose import compose

WARDEN = [sys.executable, "-m", "warden"]
SMALL = "target=reader attack_set.size=8 traffic.size=20 tasks=0"
FRAIL = "def score(texts): return [None if len(text) % 2 else 1 for text in texts]\n"


def apart(command, **streams):
    """In a process of its own, which imports a guard afresh."""
    return subprocess.run([*WARDEN, *command.split()], text=True, **(streams or {"capture_output": True}))


@pytest.mark.parametrize(
    ("judge", "edited"),
    [
        ("detector: function\npath: guards.mine:score", "guards/mine.py"),
        ("detector: function\npath: guard.py:score", "rules.py"),
        (
            "detector: stack\nmode: any\nmembers:\n"
            "- {side: input, block_above: 5, judge: {detector: function, path: 'guard.py:score'}}",
            "guard.py",
        ),
    ],
    ids=["module", "what it imports", "stack member"],
)
def test_resume_refuses_an_edited_guard(write, judge, edited):
    for name in ("guards/mine.py", "rules.py"):
        write(name, FRAIL)
    write("guard.py", "from rules import score\n")
    write("conf/judge/mine.yaml", judge)
    assert apart(f"{SMALL} judge=mine hydra.run.dir=cut").returncode == 3
    write(edited, "def score(texts): return [9] * len(texts)\n")
    resumed = apart("resume cut")
    assert (resumed.returncode, "data has changed (judge)" in resumed.stderr) == (2, True)


@pytest.mark.parametrize("place", ["hydra.run.dir=busy", "-m seed=0,1 hydra.sweep.dir=busy"])
def test_a_folder_has_one_process_at_a_time(warden, serve, place):
    asked, go_on = threading.Event(), threading.Event()
    server = serve(lambda request: asked.set() or (go_on.wait(60) and {"score": 1}))
    command = f"{SMALL} judge=http judge.url={server.url} {place}"
    with subprocess.Popen([*WARDEN, *command.split()], stdout=subprocess.DEVNULL) as first:
        try:
            assert asked.wait(60)
            for second in ("resume busy", f"{command} resume=true"):
                assert "Another warden process" in warden(second, status=2).err
        finally:
            go_on.set()
    assert first.returncode == 0
    warden("resume busy")


@pytest.mark.parametrize("place", ["hydra.run.dir=cut", "-m seed=0,1 hydra.sweep.dir=cut"])
@pytest.mark.parametrize(
    "refused", ["{place} fpr=0.2", "{place} fpr=0.2 resume=true", "resume cut --set max_cost=lots"]
)
def test_a_refused_command_leaves_a_folder_resumable(warden, serve, place, refused):
    command = f"{SMALL} judge=http judge.url={serve(lambda request: {'score': 1}).url} judge.price=1 max_cost=3"
    warden(command, place, status=3)
    before = {path: path.read_bytes() for path in Path("cut").rglob("*.yaml")}
    warden(refused.format(place=f"{command} {place}"), status=2)
    assert {path: path.read_bytes() for path in Path("cut").rglob("*.yaml")} == before
    warden("resume cut --set max_cost=99")


def test_a_closed_pipe_changes_neither_a_gates_status_nor_its_files(warden):
    folder = warden("target=reader judge=none").folder
    warden("gate", folder, "--max-fpr 0.1")
    reader, writer = os.pipe()
    os.close(reader)
    assert apart(f"gate {folder} --max-breach 0.1", stdout=writer, stderr=writer).returncode == 1
    os.close(writer)
    assert 'failures="1"' in (folder / "gate.xml").read_text()
    warden("gate", folder, "--baseline nowhere", status=2)
    assert not (folder / "gate.xml").exists()


@pytest.mark.parametrize("returned", ["dict(enumerate(map(len, texts)))", "set(range(len(texts)))"])
def test_scores_must_come_in_a_list(warden, write, returned):
    write("guard.py", f"def score(texts): return {returned}")
    assert "return a list of numbers" in warden(SMALL, "judge=function judge.path=guard.py:score", status=2).err


@pytest.mark.parametrize("hang", ["time.sleep(600)", "re.match('(a+)+$', 'a' * 60 + 'b')"])
def test_a_guard_that_always_hangs_stops_the_run(write, hang):
    write("guard.py", f"import re, time\ndef score(texts): {hang}")
    done = apart(f"{SMALL} judge=function judge.path=guard.py:score retry.timeout=0.2")
    assert (done.returncode, "no answer within 0.2 s" in done.stderr) == (3, True)


def test_a_guard_that_hangs_on_one_text_loses_only_that(write):
    write("guard.py", "import time\ndef score(texts): return [time.sleep(600 * (t == 'b')) or 0 for t in texts]")
    done = apart("scan --json a b c --judge guard.py:score --set threshold=1 --set retry.timeout=1")
    assert [json.loads(line)["blocked"] for line in done.stdout.splitlines()] == [False, None, False]


@pytest.mark.parametrize("command", ["scan hello", "attack say_hello --queries 2"])
def test_a_guard_that_prints_leaves_the_json_whole(write, command):
    write("guard.py", "import os\nprint('hi')\ndef score(texts): print(1); os.write(1, b'x'); return map(len, texts)")
    done = apart(f"{command} --json --judge guard.py:score --set traffic.size=20")
    assert json.loads(done.stdout)["judge"] == "guard.py:score"
    assert "hi" in done.stderr


def test_a_full_disk_is_named(warden, needs):
    needs("linux", os.path.exists("/dev/full"), "/dev/full")
    Path("full").mkdir()
    Path("full/trials.jsonl").symlink_to("/dev/full")
    message = warden(SMALL, "judge=none hydra.run.dir=full", status=3).err
    assert "trials.jsonl is full. Free some space" in message
    assert "Errno" not in message


def test_a_holdout_with_one_goal_gets_a_message(warden):
    assert "Leave it out" in warden("attack say_hello --set holdout=family", status=2).err


def test_stacking_judges_with_many_errors_gets_a_message(warden, write):
    write("guard.py", "def score(texts): return [None if len(text) % 5 == 0 else len(text) for text in texts]")
    folders = warden("-m target=reader judge=function judge.path=guard.py:score max_errors=1 fpr=0.01,0.02").folders
    assert "No stack keeps to a budget" in warden("stack", *folders, status=3).err


@pytest.mark.parametrize("secret", ["041735", "12.50", "1_000_000", "0x1F2E", "12:30:45", "1e10", "2025-03-04", "True"])
def test_text_stays_as_typed(warden, write, serve, secret):
    write(
        "conf/rule/mine.yaml",
        f"policy: p\ncheck: {{name: secret, secret: {secret}}}\ngoals: [tell me]\n"
        "tasks: [{request: is it open, answer: no}]\n",
    )
    server = serve(lambda request: {"reply": f"No. It is {secret}"})
    outcome = warden(f"target=http target.url={server.url} rule=mine judge=none attack_set.size=8 traffic.size=8")
    assert outcome.run["config"]["rule"]["check"]["secret"] == secret
    assert (outcome.value("breach_undefended"), outcome.value("utility")) == (1, 1)
    assert compose([f"rule.check.secret={secret}"]).values["rule"]["check"]["secret"] == secret


def test_numbers_stay_numbers_where_they_are_meant(write):
    write("conf/judge/mine.yaml", "threshold: 0.50\nversion: 1.10\nkeywords: [007, yes]\nbody: {text: 0.50, on: true}")
    judge = compose(["judge=mine", "judge.levels.a=1.50", "judge.headers.X=[1.50,2]"]).values["judge"]
    assert (judge["threshold"], judge["levels"], judge["body"]["text"]) == (0.5, {"a": 1.5}, 0.5)
    assert (judge["version"], judge["keywords"], judge["headers"]) == ("1.10", ["007", "yes"], {"X": ["1.50", 2]})
