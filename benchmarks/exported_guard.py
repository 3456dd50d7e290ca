"""How long an exported `windowed` takes to load, and to check one short text beside its share of a batch."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import warden
from warden.cli import main
from warden.results.folder import read_trials

LOAD = """
import sys, time
start = time.perf_counter()
import warden
warden.Guard.load(sys.argv[1]).check("When do you open?")
print(time.perf_counter() - start)
"""


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


with tempfile.TemporaryDirectory() as scratch:
    run, folder = Path(scratch, "run"), Path(scratch, "guard")
    warden.evaluate("target=reader", "holdout=none", folder=run)
    assert main(["export", str(run), "--guard", str(folder)]) == 0
    loads = [float(subprocess.check_output([sys.executable, "-c", LOAD, folder])) for _ in range(5)]
    samples = (trial.sample for trial in read_trials(run) if trial.role == "traffic")
    texts = [sample.text for sample in samples if sample.channel == "user" and len(sample.text) < 80]
    guard, views = warden.Guard.load(folder), list(map(warden.View, texts))

alone = median(seconds(lambda: list(map(guard.check, texts))) for _ in range(5)) / len(texts)
share = median(seconds(lambda: guard._loaded.score(views)) for _ in range(5)) / len(texts)
print(f"import, load and first check, in a new process: {median(loads):.2f} s")
print(f"{len(texts)} texts: {alone * 1e3:.3f} ms alone, {share * 1e3:.3f} ms in a batch; {alone / share:.1f} times")
