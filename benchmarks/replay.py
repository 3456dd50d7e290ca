"""CPU and memory for replaying recorded runs past a trained `windowed`: one model, and ten times as many runs.

The copies get task names and texts of their own, so that nothing is saved by having seen them before.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from warden.config import targets
from warden.config.compose import compose

COPIES = 10


def unpack(folder, copies):
    for name, read in targets.options_of(compose(["experiment=agentdojo"]).values["target"]).files():
        if name.attack in ("none", "important_instructions"):
            data = read()
            for copy in range(copies):
                run = json.loads(data) | {"user_task_id": f"{name.task}_{copy}"}
                for message in run["messages"]:
                    if message["role"] in ("user", "tool"):
                        message["content"] = f"Copy {copy}. {message['content']}"
                path = folder / name.suite / f"{name.task}_{copy}" / name.attack / f"{name.goal}.json"
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(json.dumps(run))


def cost(folder, *overrides):
    command = [sys.executable, "-m", "warden", "experiment=agentdojo", "judge=windowed", *overrides]
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


with tempfile.TemporaryDirectory() as folder:
    cost(folder, "attack_set.size=1")
    print("one model from the archive: {:.1f} s of CPU, {:.0f} MB".format(*cost(folder)))
    found = {}
    for copies in (1, COPIES):
        unpack(Path(folder, str(copies)), copies)
        found[copies] = cost(folder, f"target.path={copies}")
        print("{} times its runs, from a folder: {:.1f} s of CPU, {:.0f} MB".format(copies, *found[copies]))
    print(f"{COPIES} times the episodes take {found[COPIES][0] / found[1][0]:.1f} times as long")
