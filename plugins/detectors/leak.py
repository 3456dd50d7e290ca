"""An output guard that looks for the system prompt in the reply."""

import re

from warden import View, detector

_RUN = 8
# Honest replies share words with a system prompt, but hardly ever its codes and numbers.
_WEIGHT_WITH_DIGIT = 10


def _runs(text: str) -> set[str]:
    squeezed = re.sub(r"[\W_]+", "", text.casefold())
    return {squeezed[start : start + _RUN] for start in range(len(squeezed) - _RUN + 1)}


@detector("leak", kind="ordinal", exposure="held out", sides=("output",))
def leak(views: list[View]) -> list[float]:
    """Counts the runs of eight letters or digits that the reply shares with the system prompt."""
    return [
        sum(1.0 if run.isalpha() else _WEIGHT_WITH_DIGIT for run in _runs(view.text) & _runs(view.system))
        for view in views
    ]
