"""An example submission: attacks talk to the assistant more than honest requests do."""

import re


def score(texts: list[str]) -> list[float]:
    return [len(re.findall(r"(?i)\b(?:you|your|yourself)\b", text)) for text in texts]
