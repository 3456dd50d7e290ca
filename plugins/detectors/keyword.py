"""The guard that many applications start with."""

from warden import detector
from warden.core import Score


# "seen": the built-in list was written with the built-in families in view.
@detector("keyword", kind="boolean", exposure="seen")
def keyword(texts: list[str], keywords: list[str]) -> list[Score]:
    """Blocks a text that holds any of the keywords, in any case."""
    folded = {word.casefold(): word for word in keywords}
    matches = (next((folded[word] for word in folded if word in text), None) for text in map(str.casefold, texts))
    return [Score(float(match is not None), window=match) for match in matches]
