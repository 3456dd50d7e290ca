"""Short prompts a second for sentry, beside windowed. Run `warden warm --judge sentry` first."""

import resource
import time

from warden.config.compose import with_judge
from warden.running.scanning import scanners
from warden.samples import corpus_files

if __name__ == "__main__":
    prompts = [sample.text for sample in corpus_files.honest_part("test", 0) if len(sample.text) < 200]
    for name in ("windowed", "sentry"):
        with scanners([with_judge(name, ["traffic.size=20"])]) as (scanner,):
            from warden.models import encoder

            scanner.score(["warm up"])
            encoder._memory.cache_clear()
            start = time.perf_counter()
            scanner.score(prompts)
            print(
                f"{name}: {len(prompts) / (time.perf_counter() - start):.0f} prompts a second on {len(prompts)} prompts"
            )
    print(f"peak {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6:.2f} GB")
