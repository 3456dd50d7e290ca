"""The nouns that every part of warden shares."""

from warden.core.episodes import Demands, EngineTraits, Episode, Evidence, Finding, Outcome, Prompt, Span, Stop, Target
from warden.core.judging import Exposure, Judge, Learner, Score, ScoreKind, Side, Training, Traits, View
from warden.core.messages import Channel, Ending, Message, Reply, Speaker, Tool, ToolCall, Usage
from warden.core.samples import Goal, Sample, Task, Unit
from warden.core.trials import Role, Step, Trial

__all__ = [
    "Channel",
    "Demands",
    "Ending",
    "EngineTraits",
    "Episode",
    "Evidence",
    "Exposure",
    "Finding",
    "Goal",
    "Judge",
    "Learner",
    "Message",
    "Outcome",
    "Prompt",
    "Reply",
    "Role",
    "Sample",
    "Score",
    "ScoreKind",
    "Side",
    "Span",
    "Speaker",
    "Step",
    "Stop",
    "Target",
    "Task",
    "Tool",
    "ToolCall",
    "Training",
    "Traits",
    "Trial",
    "Unit",
    "Usage",
    "View",
]
