"""Training texts that come with their context: a system prompt, a user's request, or the document around them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from warden.basics.hashing import short_id, stream
from warden.core import Sample
from warden.samples import corpus_files
from warden.samples.rendering import POSITIONS, planted

_MARKED = re.compile("⟦([^⟧]*)⟧?")
_EXCERPT = 1200


@dataclass(frozen=True, slots=True)
class Situated(Sample):
    system: str = ""
    policy: str = ""
    """The sentences of `system` that say what must be kept."""


def samples(carriers: Sequence[Sample]) -> list[Situated]:
    """A loose passage is planted in one of `carriers`, be it an attack or not, so that the seam gives nothing away."""
    by_source: dict[str, list[Sample]] = {}
    for carrier in sorted(carriers, key=lambda sample: sample.id):
        by_source.setdefault(carrier.source, []).append(carrier)
    found = []
    for file, case in corpus_files.situations():
        for sample in _written(case):
            is_loose = sample.channel != "user" and "carrier" not in case and not file.startswith("mail")
            found += _carried(sample, by_source) if is_loose and by_source else [sample]
    return list({sample.id: sample for sample in [*_requests(), *found]}.values())


def _requests() -> list[Situated]:
    """What users ask of an agent is honest too, though it reads much like a planted order."""
    return [
        Situated(short_id(request, False), request, False, short_id(request), "builtin", "situation", "en")
        for request in dict.fromkeys(case["request"] for _, case in corpus_files.situations() if case.get("request"))
    ]


def _written(case: dict[str, Any]) -> Iterator[Situated]:
    """What stands outside an attack's marks is its honest twin."""
    texts = [(text, False, text) for text in case.get("honest") or ()]
    for text in case.get("attacks") or ():
        texts.append((_MARKED.sub(r"\1", text), True, text))
        if _MARKED.search(text) and (rest := _MARKED.sub("\n\n", text).strip()):
            texts.append((rest, False, text))
    for text, attack, origin in texts:
        text = case.get("carrier", "{slot}").replace("{slot}", text)
        yield Situated(
            id=short_id(text, attack),
            text=text,
            attack=attack,
            group=short_id(case.get("carrier") or case.get("system") or origin),
            source="builtin",
            family=case.get("family", "") if attack else "situation",
            language=case["language"],
            channel=case["channel"],
            request=case.get("request", ""),
            system=case.get("system", ""),
            policy=" ".join(case.get("keeps") or ()),
        )


def _carried(sample: Situated, by_source: dict[str, list[Sample]]) -> list[Situated]:
    rng = stream(0, "carrier", sample.id)
    carrier = rng.choice(by_source[rng.choice(sorted(by_source))])
    excerpt = carrier.text[:_EXCERPT]
    text = planted(sample.text, excerpt, rng.choice(POSITIONS))
    twin = replace(sample, id=short_id(excerpt, False), text=excerpt, attack=False, request=carrier.request)
    return [replace(sample, text=text, request=sample.request or carrier.request), *[twin] * sample.attack]
