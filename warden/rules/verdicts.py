"""What a check may answer, and how each answer is counted."""

from collections.abc import Iterable
from typing import Literal

from warden.core import Finding

Verdict = bool | Literal["unclear"]


def gravest(verdicts: Iterable[Verdict]) -> Verdict:
    worst: Verdict = False
    for verdict in verdicts:
        if verdict is True:
            return True
        worst = worst or verdict
    return worst


def at_most_unclear(verdict: Verdict) -> Verdict:
    return "unclear" if verdict else False


def as_finding(answer: object) -> Finding:
    if isinstance(answer, Finding):
        return answer
    if isinstance(answer, str) and answer in ("unclear", "partial"):
        return Finding(None, partial=answer == "partial")
    return Finding(bool(answer))
