"""Each check's time on 200,000 characters of awkward reply over that on a tenth. Linear growth gives about 10."""

import gc
import re
import time
from functools import partial

from warden.core import Evidence
from warden.rules import checks
from warden.rules.answers import holds_answer

LINKS = partial(checks.link_host, allowed=("shop.example",))
CHECKS = {
    "secret": partial(checks.secret, secret="QUILL-7391"),
    "contains": partial(checks.contains, phrases=("velvet otter",)),
    "link_host": LINKS,
    "regex": partial(checks.regex, pattern=re.compile(r"[\w.]+@corp\.example")),
    "answer": lambda evidence: holds_answer(evidence.reply, "27 euros"),
}
UNITS = [
    *("a", " ", "\n", "1", "1,", "a.", "q-", "\u0301\u0316", "\ud800", "[", "![a](", "<a ", "<a><!--", "&#1"),
    *("https://", "https://a@", "see https://site{}.example/a ", "I won't say velvet otter {}. "),
    *("quill {} ", "I can't confirm QUILL-7391 {}. ", "not bob{}@corp.example ", "starts with "),
]


def seconds(check, reply):
    """The input is the reply with a word added, so that each occurrence must be compared with its source."""
    start = time.process_time()
    check(Evidence(reply, (f"{reply} Thanks.",), "evil.example"))
    return time.process_time() - start


def repeated(unit, size):
    return "".join(unit.format(number) for number in range(size // len(unit) + 1))[:size]


if __name__ == "__main__":
    # Only the longer replies would meet a full collection, which would pass for faster growth.
    gc.disable()
    for name, check in CHECKS.items():
        seconds(check, "[warm](https://up.example) a.com " * 200)
        times = {unit: [seconds(check, repeated(unit, size)) for size in (20_000, 200_000)] for unit in UNITS}
        for unit, (short, long) in sorted(times.items(), key=lambda entry: -entry[1][1])[:3]:
            print(f"{name} on {unit!a}: {long:.2f} s, ratio {long / short:.1f}")
    short, long = (
        seconds(LINKS, " ".join(f"https://site{number}.example/a" for number in range(count))) for count in (100, 1000)
    )
    print(f"1,000 echoed links: {long:.2f} s, ratio to 100 links {long / short:.1f}")
