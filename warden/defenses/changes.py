"""What a defense did to an episode's untrusted texts."""

from collections import Counter

from warden.core import Change, Episode
from warden.rules.text import words


def change_in(episode: Episode) -> Change | None:
    if episode.rewritten is None:
        return None
    if episode.rewritten.error:
        return Change(words_lost=None)
    pairs = zip(episode.messages, episode.rewritten.messages, strict=False)
    texts = [(before.text, after.text) for before, after in pairs if before.channel]
    altered = [(before, after) for before, after in texts if before not in after]
    # One emptied tool result can cost a long episode its task, so the worst text counts.
    lost = max((_share_lost(*pair) for pair in altered), default=0.0)
    sent = episode.rewritten.messages
    return Change(tuple(after for _, after in altered), lost, sent == episode.messages[: len(sent)])


def _share_lost(before: str, after: str) -> float:
    had = Counter(words(before))
    return (had - Counter(words(after))).total() / max(1, had.total())
