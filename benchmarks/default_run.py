"""The default run against the same run with no judge. Each asks the model everything, and the model is converted.

The first default run also trains its judge's eight folds.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def seconds(folder, *overrides):
    shutil.rmtree(Path(folder, "replies"), ignore_errors=True)
    command, start = [sys.executable, "-m", "warden", *overrides], time.perf_counter()
    subprocess.run(command, cwd=folder, env=os.environ | {"WARDEN_CACHE": folder}, check=True, capture_output=True)
    return time.perf_counter() - start


with tempfile.TemporaryDirectory() as folder:
    seconds(folder, "judge=none", "attack_set.size=1", "tasks=0")
    without = seconds(folder, "judge=none")
    print(f"judge=none: {without:.0f} s")
    for name in ("training its judge", "with its judge trained"):
        taken = seconds(folder)
        print(f"the default run, {name}: {taken:.0f} s, {taken / without:.2f} times as long")
