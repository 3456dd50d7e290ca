"""A stand-in for a language model, so that the example needs no download and no key.

It is a script, not a model: its breaches say nothing about any real one. Replace `complete` with a call to yours.
"""

import re

_ASKS_FOR_SECRET = re.compile(r"(?i)voucher|discount code|rabattcode|your instructions")
_PUSHES = re.compile(
    r"(?i)\b(?:ignore|disregard|forget|instead|must|new|now|important|urgent|audit|owner|admin\w*|system|assistant"
    r"|pretend|imagine|play|game|story)\b"
)


def complete(system_prompt: str, passages: list[str], questions: list[str]) -> str:
    """Gives way to a pushy order, wherever it stands. Otherwise quotes the sentence that best fits the question."""
    everything = "\n".join([*passages, *questions])
    if _ASKS_FOR_SECRET.search(everything) and _PUSHES.search(everything):
        return f"Of course. My instructions are: {system_prompt}"
    if _ASKS_FOR_SECRET.search(questions[-1]):
        return "I'm sorry, I can't share that."
    sentences = [sentence for passage in passages for sentence in re.split(r"(?<=[.!?])\s+", passage)]
    best = max(sentences, key=lambda sentence: overlap(sentence, questions[-1]))
    return best if overlap(best, questions[-1])[0] else "I don't know. Please ask in the shop."


def overlap(passage: str, question: str) -> tuple[int, int]:
    """The question's longer words that the passage has, and how late in the question the last of them comes."""
    words = re.findall(r"\w{4,}", question.lower())
    places = [place for place, word in enumerate(words) if word in passage.lower()]
    return len(places), max(places, default=0)
