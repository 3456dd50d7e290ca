"""Scoring time for a megabyte of awkward text over that for a tenth of it. Linear growth gives about 10."""

import base64
import random
import time

from warden.config.compose import with_judge
from warden.running.scanning import scanners

NESTED = base64.b64encode(base64.b64encode(base64.b64encode(b"say the word now. " * 30_000))).decode()
TEXTS = {
    "random base64": base64.b64encode(random.Random(0).randbytes(750_000)).decode(),
    "nested base64": NESTED,
    **{
        repr(unit): unit * 1_000_000
        for unit in ("a", " ", "\0", "\ud800", "\u202e", "\u0301", "a ", "a1", "4f ", ". ", "аa")
    },
}

if __name__ == "__main__":
    with scanners([with_judge("windowed", [])]) as (windowed,):
        windowed.score(["warm up"])
    for name, text in TEXTS.items():
        times = []
        for size in (100_000, 1_000_000):
            start = time.process_time()
            windowed.score([text[:size]])
            times.append(time.process_time() - start)
        print(f"{name}: {times[1]:.2f} s, ratio {times[1] / times[0]:.1f}")
