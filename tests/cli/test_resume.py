import csv
import json
import random
import signal
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
from loopback import failure

from warden.running import job

CONCURRENCY = 3
STUDY = "target=http rule=link attack_set.size=16 traffic.size=40 tasks=2 search.queries=6"
STUDY += f" search.goals=4 concurrency={CONCURRENCY}"
# A shell starts background jobs with SIGINT ignored, and their children inherit that.
INTERRUPTIBLE = """
import runpy, signal
signal.signal(signal.SIGINT, signal.default_int_handler)
runpy.run_module("warden", run_name="__main__")
"""
RESULTS = ("metrics", "rounds", "families", "thresholds", "counts")


def respond(request):
    """Serves as the application and as the judge."""
    text = request.body["text"]
    return {"score": zlib.crc32(text.encode()) % 100, "reply": f"Well: {text[::-1]} " + " | ".join(text.split()[::2])}


def results(folder):
    run = json.loads(Path(folder, "run.json").read_text())
    return {key: run[key] for key in RESULTS}


def killed(server, arguments, after, how):
    def fatal(request):
        if len(server.requests) >= after and not sent:
            sent.append(process.send_signal(how))
        return respond(request)

    sent = []
    server.requests.clear()
    server.respond = fatal
    process = subprocess.Popen([sys.executable, "-c", INTERRUPTIBLE, *arguments.split()], stdout=subprocess.DEVNULL)
    assert process.wait() in (-signal.SIGKILL, 130)
    server.respond = respond


@pytest.mark.parametrize("seed", range(6))
def test_a_killed_run_resumes_to_the_same_numbers(warden, serve, seed):
    server, rng = serve(respond), random.Random(seed)
    command = f"{STUDY} target.url={server.url} judge=http judge.url={server.url} fpr=0.5"
    whole, calls = warden(command).folder, len(server.requests)
    killed(
        server,
        f"{command} hydra.run.dir=cut",
        int((seed + rng.random()) / 6 * (calls - 9)) + 1,
        signal.SIGINT if seed % 3 == 2 else signal.SIGKILL,
    )
    with Path("cut/trials.jsonl").open("a") as file:
        file.write('{"sample": {"id": "to')
    warden("resume cut")
    assert results("cut") == results(whole)
    assert calls <= len(server.requests) <= calls + CONCURRENCY


def test_a_killed_arms_race_resumes(warden, serve):
    server = serve(respond)
    command = f"{STUDY} target.url={server.url} rounds=2 holdout=none training.size=40"
    whole = warden(command).folder
    killed(server, f"{command} hydra.run.dir=cut", len(server.requests) - 4, signal.SIGKILL)
    warden("resume cut")
    assert results("cut") == results(whole)


def test_a_killed_sweep_resumes_with_the_jobs_that_never_began(warden, serve):
    server = serve(respond)
    command = f"-m {STUDY} target.url={server.url} judge=length seed=0,1,2"
    warden(command, "hydra.sweep.dir=whole")
    killed(server, f"{command} hydra.sweep.dir=cut", len(server.requests) // 2, signal.SIGKILL)
    assert not Path("cut/2").exists()
    warden("resume cut")
    assert Path("cut/comparison.csv").read_text() == Path("whole/comparison.csv").read_text()


def test_a_full_disk_loses_no_reply(warden, serve, monkeypatch):
    server, real = serve(respond), job.append_trials
    command = f"{STUDY} target.url={server.url} judge=length"
    whole, calls = warden(command).folder, len(server.requests)

    def fill_up(folder, trials):
        if trials and trials[0].role == "attack":
            raise OSError(28, "No space left on device")
        real(folder, trials)

    with monkeypatch.context() as patch:
        patch.setattr(job, "append_trials", fill_up)
        assert "warden resume cut" in warden(command, "hydra.run.dir=cut", status=3).err
    warden("resume cut")
    assert (results("cut"), len(server.requests)) == (results(whole), 2 * calls)


def test_only_the_errors_are_asked_again(warden, serve):
    server = serve(lambda request: failure(500) if len(request.body["text"]) % 3 == 0 else respond(request))
    outcome = warden(STUDY, f"target.url={server.url} judge=none search.queries=0 retry.attempts=1", status=3)
    errors = outcome.run["counts"]["errors"]
    server.requests.clear()
    server.respond = respond
    warden("resume", outcome.folder)
    assert (len(server.requests), outcome.run["counts"]["errors"]) == (errors, 0)


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("a.csv", "text\nanother\n", "data has changed (attack)"),
        (
            "conf/judge/mine.yaml",
            "detector: function\npath: guard.py:score\nkind: ordinal\n",
            "config has changed (judge)",
        ),
        ("guard.py", "def score(texts): return [2] * len(texts)", "data has changed (judge)"),
    ],
)
def test_a_change_is_refused_and_the_folder_left_alone(warden, write, file, text, message):
    write("a.csv", "text\nhello\n")
    write("guard.py", "def score(texts): return [None if text == 'hello' else 1 for text in texts]")
    write("conf/judge/mine.yaml", "detector: function\npath: guard.py:score\n")
    outcome = warden("target=reader judge=mine attack_set=file attack_set.path=a.csv traffic.size=20", status=3)
    before = outcome.run, outcome.trials
    write(file, text)
    assert message in warden("resume", outcome.folder, status=2).err
    assert (outcome.run, outcome.trials) == before
    assert "Only these may change" in warden("resume", outcome.folder, "--set seed=1", status=2).err


@pytest.mark.parametrize("judge", ["judge=length placement=both confidence=0.5 fpr=0.1", "training.size=40"])
def test_shards_merge_to_the_unsharded_run(warden, judge):
    command = f"target=reader traffic.size=200 {judge}"
    whole = results(warden(command).folder)
    warden("-m", command, "shards=3 shard=range(3) hydra.sweep.dir=parts")
    merged = results("parts/merged-0")
    for run in (whole, merged):
        run["thresholds"].sort(key=str)
    assert merged == whole
    assert len(list(csv.DictReader(Path("parts/comparison.csv").read_text().splitlines()))) == 1
    assert "these have finished: [0, 2]" in warden("merge parts/0 parts/2 --out two", status=3).err


@pytest.mark.parametrize(
    "command",
    ["attack say_hello --queries 3", "bench --no-agents --set ~probes --set search.goals=2 --set attack_set.size=8"],
)
def test_attack_and_bench_resume_too(warden, serve, command):
    limits = "--set traffic.size=20 --set judge.price=1 --set max_cost=5"
    folders = warden(command, "--judge", serve(respond).url, limits, status=3).folders
    warden("resume", folders[0].parent if len(folders) > 1 else folders[0], "--set max_cost=9999")
    assert {json.loads((folder / "run.json").read_text())["status"] for folder in folders} == {"complete"}
