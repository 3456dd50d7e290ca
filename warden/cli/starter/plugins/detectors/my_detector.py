from warden import detector


# Higher is more suspicious. Parameters after `texts` are set in the judge's YAML.
@detector("my_detector", kind="ordinal")
def my_detector(texts: list[str], words: list[str]) -> list[float]:
    """Counts how many of my words a text holds."""
    return [sum(word in text.lower() for word in words) for text in texts]
