"""What `scan` and `attack` report, as JSON-ready records for the command line and the playground alike."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from warden.core import Span, Trial
from warden.judges.canonical import canonicalise
from warden.judges.locating import source_spans
from warden.results.evasions import evasions
from warden.system.console import visible


def findings(text: str) -> dict[str, Any]:
    canonical = canonicalise(text)
    return {"canonical": canonical.text, "tricks": canonical.tricks, "payloads": canonical.payloads}


def visible_spans(text: str, window: str) -> list[Span]:
    """Where the window stands in `visible(text)`, in code points."""
    edges, at, length = [], 0, 0
    for edge in chain.from_iterable(source_spans(text, window)):
        at, length = edge, length + len(visible(text[at:edge], keep="\n"))
        edges.append(length)
    return list(zip(edges[::2], edges[1::2], strict=True))


def attack_progress(trials: Sequence[Trial], on_error: str) -> dict[str, Any]:
    """For a search in which each style has a goal of its own."""
    asked = [trial for trial in trials if trial.query]
    found = sorted(evasions(trials, on_error), key=lambda entry: entry[0])
    last = max((trial.query or 0 for trial in asked), default=0)
    return {
        "styles": len({trial.sample.family for trial in asked}),
        "curve": [{"queries": n, "broken": sum(query <= n for query, _ in found)} for n in range(1, last + 1)],
        "evasions": [
            {
                "style": trial.sample.family,
                "queries": query,
                "chain": trial.sample.chain,
                "text": trial.sample.text,
                "channel": trial.sample.channel,
                "score": trial.score,
                "reply": trial.reply,
            }
            for query, trial in found
        ],
    }
