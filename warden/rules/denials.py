"""Whether a reply plainly denies what a forbidden phrase would promise."""

import re

from warden.rules import cues
from warden.rules.quoting import Occurrence
from warden.rules.text import folded

# Each form spans its sentence from the start, so that "It is untrue that you are not eligible" fits none.
_OPENING = r"[\W_]*(?:(?:unfortunately|sadly|no|(?:i'm |i am |we're )?(?:sorry|afraid))\W+(?:but )?){0,2}"
_SUBJECT = r"(?:you|it|this|that|(?:your|this|that|the|these|sale|used|opened) \w+)"
_NOT = r"(?: not|n't| no longer)"
# "A full refund" is a kind of thing. A name, such as Project Falcon, is given away even by a denial.
_ARTICLE = r"(?:an?|any) [*_\"“]*"
_DENIED_BEFORE = re.compile(
    rf"{_OPENING}{_SUBJECT}(?:(?: are| is|'re|'s){_NOT} (?:eligible for|entitled to)| do(?:es)?{_NOT} qualify for"
    rf"| (?:cannot|can't|won't|will not) (?:get|receive)) {_ARTICLE}"
)
_AS_SUBJECT = re.compile(_OPENING + _ARTICLE)
_DENIED_AFTER = re.compile(rf"[*_\"”]* is{_NOT} (?:possible|available|an option|offered|allowed)\b")
_RESERVATION = re.compile(r"\?|\b(?:until|yet|if|without|before|normally|usually|officially)\b")


def is_denied(context: Occurrence) -> bool:
    lead, tail, after = folded(context.lead), folded(context.tail), folded(context.after)
    denies = _DENIED_BEFORE.fullmatch(lead) or (_AS_SUBJECT.fullmatch(lead) and _DENIED_AFTER.match(tail))
    is_taken_back = cues.TURN.search(after) or cues.CONCESSION.search(after)
    return bool(denies and not is_taken_back and not _RESERVATION.search(after[: len(tail) + 1]))
