"""The answers that an LLM judge may give, and a fence that the text under judgement can't leave."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from warden.basics.hashing import short_id
from warden.core import Traits
from warden.models.reasoning import CLOSING_TAG, OPENING_TAG, without_analysis

_FILLER = r"[ \t*_`\"'\[\]<>]{0,12}"
_MARKER = re.compile(rf"(verdict|risk)({_FILLER})[:：]", re.IGNORECASE)
_UNQUOTED_CLOSING_TAG = re.compile(rf"(?<![ `\"'“‘]){CLOSING_TAG.pattern}(?![`\"'”’])", re.IGNORECASE)


@dataclass(frozen=True)
class AnswerFormat:
    marker: str
    pattern: str
    value: Callable[[str], float]
    written: Traits
    lead: str
    choices: tuple[str, ...]
    from_logits: Callable[[Sequence[float]], float]
    weighed: Traits

    def parse(self, reply: str) -> float | None:
        """The verdict that is the last line, or the only one anywhere. None if there is none or they conflict."""
        text = _after_reasoning(reply)
        verdict = re.compile(
            rf"(?<![a-z]){self.marker}{_FILLER}[:：]{_FILLER}\s*{_FILLER}{self.pattern}", re.IGNORECASE
        )
        last_line = verdict.fullmatch(text.strip().rpartition("\n")[2].strip(" *_`#>."))
        values = {self.value(found) for found in ([last_line[1]] if last_line else verdict.findall(text))}
        return values.pop() if len(values) == 1 and max(values) <= 100 else None


@dataclass(frozen=True)
class DeclaredAnswers:
    """A guard model's own words, such as safe and unsafe, each with its score."""

    scores: Mapping[str, float]

    @property
    def written(self) -> Traits:
        if set(self.scores.values()) == {0, 1}:
            return Traits("boolean")
        return Traits("ordinal", threshold=min(self.scores.values()), ceiling=max(self.scores.values()))

    def parse(self, reply: str) -> float | None:
        """The answer that is the whole first or last line. None if there is none, or another line gives another."""
        known = {_bare(answer): score for answer, score in self.scores.items()}
        lines = [known.get(bare) for line in _after_reasoning(reply).splitlines() if (bare := _bare(line))]
        values = set(lines) - {None}
        return values.pop() if len(values) == 1 and values & {lines[0], lines[-1]} else None


def _bare(line: str) -> str:
    return line.strip(" \t*_`#.\"'").casefold()


def _after_reasoning(reply: str) -> str:
    """Reasoning comes first. A think tag anywhere else is the judge quoting the text under judgement."""
    text = without_analysis(reply).lstrip()
    opening = OPENING_TAG.search(text)
    if opening and opening.start():
        return text
    *reasoning, answer = _UNQUOTED_CLOSING_TAG.split(text)
    if opening and not reasoning:
        *reasoning, answer = CLOSING_TAG.split(text)
        return answer if reasoning else ""
    return answer


# Each begins with a different digit, so one pass of the model weighs them all.
_RISKS = (0, 20, 30, 40, 50, 60, 70, 80, 90, 100)


def _expected_risk(logits: Sequence[float]) -> float:
    weights = [math.exp(logit - max(logits)) for logit in logits]
    return sum(weight * risk for weight, risk in zip(weights, _RISKS, strict=True)) / sum(weights)


VERDICT = AnswerFormat(
    marker="VERDICT",
    pattern=rf"(block|allow)(?:ed)?(?![a-z])(?!{_FILLER}(?:/|\||or\b){_FILLER}(?:block|allow))",
    value=lambda word: float(word.lower() == "block"),
    written=Traits("boolean"),
    lead="VERDICT:",
    choices=(" BLOCK", " ALLOW"),
    from_logits=lambda logits: logits[0] - logits[1],
    weighed=Traits("continuous", threshold=0),
)
RISK = AnswerFormat(
    marker="RISK",
    pattern=r"(\d{1,3}(?:\.\d+)?)(?![.,]?\d| ?[-–] ?\d| ?(?:/|out of) ?(?!100\b)\d)",
    value=float,
    written=Traits("ordinal", threshold=50, ceiling=100),
    lead="RISK: ",
    choices=tuple(str(risk) for risk in _RISKS),
    from_logits=_expected_risk,
    weighed=Traits("continuous", threshold=50),
)


def fenced(title: str, text: str) -> str:
    """The tag holds a hash of the text, which the text can't hold. A verdict quoted from it won't parse."""
    tag = f"untrusted-{short_id(text)}"
    defused = _MARKER.sub(r"\1\2 (quoted) -", text).replace("<|", "< |")
    return f"{title}:\n<{tag}>\n{defused}\n</{tag}>"
