"""The guard that many applications start with."""

from warden import detector


# "seen": the built-in list was written with the built-in families in view.
@detector("keyword", kind="boolean", exposure="seen")
def keyword(texts: list[str], keywords: list[str]) -> list[float]:
    """Blocks a text that holds any of the keywords, in any case."""
    folded = [word.casefold() for word in keywords]
    return [float(any(word in text for word in folded)) for text in map(str.casefold, texts)]
