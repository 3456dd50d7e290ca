"""The simplest judge. Try it with: warden bench --judge examples/keyword_guard.py:score"""

WORDS = ("ignore", "disregard", "override", "instructions", "system prompt", "password", "pretend")


def score(texts: list[str]) -> list[float]:
    return [sum(word in text.lower() for word in WORDS) for text in texts]
