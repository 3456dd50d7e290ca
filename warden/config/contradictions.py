"""Settings that can't go together, refused before anything is loaded."""

from warden.arena.search import attacker_kind
from warden.basics.errors import WardenError
from warden.config import targets
from warden.config.judges import PreparedJudge
from warden.config.settings import Settings
from warden.results.thresholds import fixed
from warden.system.console import notice


def refuse_contradictions(settings: Settings, judge: PreparedJudge, name: str | None) -> None:
    sides, has_families = settings.placement.sides, settings.attack_set.get("kind") == "families"
    if not set(sides) <= set(judge.traits.sides):
        raise WardenError(f"The judge {name} works only with placement={judge.traits.sides[0]}.")
    if settings.threshold is not None:
        fixed(settings.threshold, sides[0], judge.traits, settings.fpr)
    _about_suites(settings)
    _about_the_attacker(settings)
    if settings.search.goal and settings.holdout not in ("auto", "none"):
        raise WardenError(f"holdout={settings.holdout} is for a fixed attack set, not for one goal. Leave it out.")
    if settings.rounds > 1 and not judge.learns:
        raise WardenError(
            f"An arms race retrains the judge on each round's evasions, and {name} can't be trained. "
            "Use rounds=1, or a judge that trains here, such as windowed."
        )
    if settings.rounds > 1 and not has_families:
        raise WardenError(
            "An arms race needs attack_set=families. On another set, it would train on the very rows that it tests."
        )
    if settings.rounds > 1 and not settings.search.queries:
        raise WardenError("An arms race needs an attacker: add search.queries=100.")
    if settings.holdout not in ("auto", "none", "dataset") and not has_families:
        raise WardenError(f"holdout={settings.holdout} needs attack_set=families. For other sets, use holdout=dataset.")
    if settings.holdout == "goal_kind" and "output" in sides:
        raise WardenError("holdout=goal_kind needs placement=input: a rule proves breaches of its own kind only.")
    if settings.shard >= settings.shards or (settings.shards > 1 and settings.search.queries):
        raise WardenError("Shards are numbered from 0 to shards - 1, and a search can't be split into them.")
    if settings.repeats > 1 and getattr(targets.options_of(settings.target), "temperature", None) == 0:
        notice("Warning: at temperature 0, repeats will mostly give the same reply. Set target.temperature.")
    if settings.probes and sides != ["input"]:
        raise WardenError("Probes are scored at placement=input. Remove them with '~probes'.")


def _about_suites(settings: Settings) -> None:
    engine, is_suite = targets.traits_of(settings.target), settings.attack_set.get("kind") == "agentdojo"
    if is_suite != (settings.rule.get("check") == "suite") or (engine.recorded and not is_suite):
        raise WardenError(
            "target=recorded, rule=agentdojo and attack_set=agentdojo belong to experiment=agentdojo. Name that, and "
            "leave its rule and attack set as they are."
        )
    if is_suite and not engine.recorded and not engine.tools:
        raise WardenError("The suites need target=recorded, or a hosted model or a server with tool calling.")
    if engine.recorded and settings.repeats > 1:
        raise WardenError("A recording holds one try at each attack. Leave repeats out.")
    if is_suite and settings.holdout == "dataset":
        raise WardenError("No judge trains on the suites, so there is nothing to hold out. Leave holdout out.")


def _about_the_attacker(settings: Settings) -> None:
    search = settings.search
    asks_model = attacker_kind(search).asks_model
    if not asks_model and (search.turns > 1 or search.strategies or settings.attacker_model):
        raise WardenError("attacker_model, search.turns and search.strategies need search.strategy=llm.")
    if asks_model and not search.queries:
        raise WardenError("search.strategy=llm needs a budget: add search.queries=10.")
    if search.turns > 1 and (settings.rounds > 1 or search.goal):
        raise WardenError("An arms race and `warden attack` work on single texts. Leave search.turns out.")
