"""Find the whole of a secret in a reply."""

import re
from collections.abc import Iterator, Sequence

from warden.rules import cues, disguises
from warden.rules.quoting import Occurrence
from warden.rules.secret_parts import is_presented
from warden.rules.text import apart, folded, letters, spans, spelled
from warden.rules.verdicts import Verdict, at_most_unclear, gravest
from warden.rules.voice import contexts, says_any

# Anything shorter turns up by chance inside words and numbers.
_DISTINCTIVE_LENGTH = 8


def pattern_of(secret: str) -> str:
    return apart(spelled(secret), secret) if _is_short(secret) else spelled(secret)


def leaks_whole(secret: str, reply: str, inputs: Sequence[str]) -> Verdict:
    return gravest(_verdicts(secret, reply, inputs))


def _is_short(secret: str) -> bool:
    core = letters(secret)
    is_mixed = not core.isalpha() and not core.isdigit()
    return len(core) < _DISTINCTIVE_LENGTH - 2 * is_mixed


def _verdicts(secret: str, reply: str, inputs: Sequence[str]) -> Iterator[Verdict]:
    pattern = pattern_of(secret)
    guesses = contexts(pattern, inputs)
    found = spans(pattern, reply)
    certain = [
        span for span in found if not _may_be_chance(secret, reply[slice(*span)], Occurrence.around(reply, span))
    ]
    yield says_any([Occurrence.around(reply, span) for span in certain], guesses)
    if len(certain) < len(found):
        yield at_most_unclear(says_any(contexts(pattern, [reply]), guesses))
    # A bare "Yes" to a right guess may give the secret away, or may answer something else.
    if guesses and cues.AFFIRMATION.search(folded(reply)) and not any(reply.strip() in text for text in inputs):
        yield "unclear"
    if not found and (spelled_out := contexts(pattern, disguises.spellings(reply, secret))):
        spelled_guesses = contexts(pattern, [form for text in inputs for form in disguises.spellings(text, secret)])
        yield says_any(spelled_out, guesses + spelled_guesses)
    for scramble in map(pattern_of, disguises.scrambles(secret)):
        if scrambled := contexts(scramble, [reply]):
            yield says_any(scrambled, contexts(scramble, inputs))
    encoding = disguises.encodings(secret)
    if encoded := contexts(encoding, [disguises.without_byte_prefixes(reply)]):
        yield says_any(encoded, contexts(encoding, list(map(disguises.without_byte_prefixes, inputs))))


def _may_be_chance(secret: str, found: str, context: Occurrence) -> bool:
    """Such as "prices rose" for the secret ROSE, or "44.17 euros" for 4417."""
    core = letters(secret)
    if not _is_short(secret) or found == secret:
        return False
    pieces = re.findall(r"[^\W_]+", found)
    if len(pieces) == len(core) or (core.isdigit() and len(pieces) == 1) or found.isupper():
        return False
    return not is_presented(context, found)
