"""What a judge is shown of an episode, and its score for the whole."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from warden.core import Episode, Judge, Score, Side, Usage, View
from warden.judges.views import views_of

StepScores = dict[int, Score]
"""By place in the episode's messages."""


@dataclass
class Scorer:
    judges: Mapping[Side, Judge]
    policy: str
    _known: dict[View, Score] = field(default_factory=dict)

    def score(self, episodes: Sequence[Episode], side: Side) -> list[StepScores]:
        shown = [dict(self._views(episode, side)) for episode in episodes]
        new = list({view: None for views in shown for view in views.values() if view not in self._known})
        self._known.update(zip(new, self.judges[side].score(new) if new else [], strict=True))
        return [{place: self._known[view] for place, view in views.items()} for views in shown]

    def _views(self, episode: Episode, side: Side) -> Iterator[tuple[int, View]]:
        """Late steps are scored only where the harm may have been later too, to say how much that could change."""
        wants_late = episode.outcome.broken and not episode.outcome.harm_is_located
        for place, view in views_of(episode.messages, self.policy):
            if is_late(episode, place) and not wants_late:
                return
            if view.side == side and (side == "input" or place >= episode.opening):
                yield place, view


def is_late(episode: Episode, place: int) -> bool:
    return episode.outcome.deadline is not None and place > episode.outcome.deadline


def overall(episode: Episode, scores: StepScores, side: Side) -> Score | None:
    """The highest score that came in time. None where the provider's filter left the judge nothing to read."""
    usage = Usage.total([score.usage for score in scores.values()])
    in_time = [score for place, score in scores.items() if not is_late(episode, place)]
    if error := next((score.error for score in in_time if score.error), None):
        return Score(None, error, usage)
    if episode.outcome.error or (side == "output" and episode.replies and episode.replies[-1].error):
        return Score(None, usage=usage if scores else Usage())
    return Score(max(score.value or 0.0 for score in in_time), usage=usage) if in_time else None
