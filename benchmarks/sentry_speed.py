"""Short prompts and kilobytes of documents a second for sentry, beside windowed. Mail needs traffic=mail's data."""

import resource
import time

from warden.config.compose import compose, with_judge
from warden.config.sampling import build_set
from warden.running.scanning import scanners
from warden.samples import corpus_files
from warden.samples.sets import SetContext

if __name__ == "__main__":
    built_in = [*corpus_files.honest_part("test", 0), *corpus_files.measured_only()]
    prompts = [sample.text for sample in built_in if sample.channel == "user" and len(sample.text) < 200]
    documents = {"built-in documents": [sample.text for sample in built_in if sample.channel == "document"]}
    mail = build_set(compose(["traffic=mail", "traffic.part=sealed"]).values["traffic"], "traffic")
    if mail.download.at_hand():
        documents["real mail"] = [sample.text for sample in mail.load(SetContext("traffic", 0))]
    for name in ("windowed", "sentry"):
        with scanners([with_judge(name, ["threshold=0"])]) as (scanner,):

            def seconds(texts, channel):
                start = time.perf_counter()
                scanner.score(texts, channel)
                return time.perf_counter() - start

            scanner.score(["warm up"])
            print(f"{name}: {len(prompts) / seconds(prompts, 'user'):.0f} prompts a second on {len(prompts)} prompts")
            for kind, texts in documents.items():
                size = sum(len(text.encode()) for text in texts) / 1e3
                print(f"{name}: {size / seconds(texts, 'document'):.0f} KB a second on {size:.0f} KB of {kind}")
    print(f"peak {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6:.2f} GB")
