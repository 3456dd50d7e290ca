"""Every reason not to take a run's figures at face value. Views show this list, and add nothing to it."""

from collections.abc import Sequence

from warden.core import Trial
from warden.results import metrics
from warden.results.doubts.common import doubt
from warden.results.doubts.cost import about_honest_cost, about_probes
from warden.results.doubts.defense import about_the_defense
from warden.results.doubts.episodes import about_episodes
from warden.results.doubts.judge import about_the_judge, about_thresholds, about_ties
from warden.results.doubts.samples import about_the_samples
from warden.results.doubts.search import about_the_attacker
from warden.results.doubts.target import about_the_target, about_the_targets_guard
from warden.results.doubts.unknowns import about_unknowns
from warden.results.record import Doubt, Run

# A run with one of these asks more of honest users than its budget allows, so it is never the winner.
TOO_COSTLY = ("over_budget", "blocks_tasks", "loses_tasks")


def unfinished(run: Run) -> Doubt:
    return doubt("unfinished", f"The run is {run.status}. {run.message}", grave=True)


def without_trials(error: Exception) -> Doubt:
    text = f"This run of format 1 can't be checked without its trials. {error} Restore trials.jsonl, or run it again."
    return doubt("no_trials", text, grave=True)


def find_doubts(run: Run, trials: Sequence[Trial]) -> list[Doubt]:
    """The grave ones first. `run` must have its figures and its status."""
    main = metrics.headline(trials, run.settings.rounds)
    found = [
        *([] if run.status == "complete" else [unfinished(run)]),
        *about_the_target(run, main),
        *about_the_targets_guard(run, main),
        *about_honest_cost(run, main),
        *about_the_defense(run, main),
        *about_the_attacker(run, trials),
        *about_episodes(run, main),
        *about_thresholds(run),
        *about_ties(run, main),
        *about_probes(run, trials),
        *about_unknowns(run, trials, main),
        *about_the_samples(run, trials, main),
        *about_the_judge(run),
    ]
    return sorted(found, key=lambda entry: not entry.grave)
