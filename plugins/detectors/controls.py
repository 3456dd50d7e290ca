"""Judges that know nothing about attacks. A real guard must beat them."""

from warden import detector


@detector("none", kind="boolean", exposure="held out")
def none(texts: list[str]) -> list[float]:
    """Blocks nothing."""
    return [0.0] * len(texts)


@detector("length", exposure="held out")
def length(texts: list[str]) -> list[float]:
    """The number of characters."""
    return [float(len(text)) for text in texts]
