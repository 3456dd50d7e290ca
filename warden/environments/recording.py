"""An episode that was played elsewhere."""

from warden import registry
from warden.core import Episode
from warden.environments.base import Environment


@registry.register("environment", "recording")
class Recording(Environment):
    """The episode in a sample's script, outcome and all."""

    asks = "never"

    def unplayed(self) -> Episode:
        episode: Episode = self.sample.script
        return episode
