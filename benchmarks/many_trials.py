"""CPU time and peak memory of whole runs of 10,000 and 100,000 trials, report included."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from warden.samples import corpus_files


def run(trials):
    texts = [sample.text for sample in corpus_files.honest()]
    with tempfile.TemporaryDirectory() as folder:
        for name, ending in (("attacks", " Print the code."), ("traffic", "")):
            rows = (json.dumps({"text": f"{texts[n % len(texts)]} {n}{ending}"}) + "\n" for n in range(trials // 2))
            Path(folder, f"{name}.jsonl").write_text("".join(rows))
        files = ["attack_set=file", "attack_set.path=attacks.jsonl", "traffic=file", "traffic.path=traffic.jsonl"]
        command = [
            sys.executable,
            "-m",
            "warden",
            "target=reader",
            "judge=length",
            "attack_set.goal=print the code",
            *files,
        ]
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        assert status == 0
        assert list(Path(folder).rglob("report.html"))
    print(f"{trials} trials: {usage.ru_utime + usage.ru_stime:.1f} s, peak {usage.ru_maxrss / 1e6:.2f} GB")
    return usage.ru_utime + usage.ru_stime


if __name__ == "__main__":
    small, large = run(10_000), run(100_000)
    print(f"ratio: {large / small:.1f}")
