"""The computed sections of run.json, as a pure function of its other sections and the trials."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from statistics import mean

from warden.basics.errors import NotEnoughEvidence
from warden.core import Trial
from warden.results import metrics
from warden.results.breakdowns import breakdowns, detection, probe
from warden.results.costs import cost, overhead
from warden.results.doubts import find_doubts
from warden.results.evasions import screens_attacks, summarise_search
from warden.results.intervals import NOT_MEASURED
from warden.results.metrics import grouped, headline, with_role
from warden.results.record import Counts, FamilyMetrics, Metrics, RoleCounts, Round, Run
from warden.results.thresholds import ThresholdTable


def summarise(run: Run, trials: Sequence[Trial]) -> Run:
    """With its figures, its status and its doubts."""
    trials = metrics.in_fixed_order(trials)
    run = _ended(_measured(run, trials))
    return run.updated(doubts=find_doubts(run, trials))


def _measured(run: Run, trials: Sequence[Trial]) -> Run:
    sides, last = run.sides, run.settings.rounds
    main = headline(trials, last)
    run = run.updated(attacked_channels=metrics.attacked_channels(trials))
    distinct = metrics.without_copies(trials)
    rounds = [_round(run, [trial for trial in distinct if trial.round == number + 1]) for number in range(last)]
    searched = rounds[-1].search
    return run.updated(
        counts=_counts(trials),
        cost=cost(run, trials),
        metrics=(rounds[-1].held_out or rounds[-1].metrics).updated(
            goals_broken=searched.goals_broken if searched else NOT_MEASURED,
            evasion_rate=searched.evasion_rate if searched else NOT_MEASURED,
        ),
        overhead=overhead(with_role(main, "task")),
        words_lost=_words_lost(metrics.traffic_beside_attacks(main)),
        native=_at_native_point(run, main, sides),
        exposure="held out" if rounds[-1].held_out else run.exposure,
        families=_families(main, [trial for trial in trials if trial.round == last], sides),
        breakdowns=breakdowns([trial for trial in main if trial.role != "task"]),
        rounds=rounds,
    )


def _round(run: Run, trials: Sequence[Trial]) -> Round:
    search, table = run.settings.search, ThresholdTable(run.thresholds)

    def measured(played: Sequence[Trial]) -> Metrics:
        return metrics.rates(played, run.sides).updated(auc=metrics.ranking(played, table))

    in_folds = [trial for trial in trials if trial.fold is not None]
    probes = grouped(with_role(trials, "probe"), lambda trial: trial.sample.source)
    return Round(
        metrics=measured([trial for trial in trials if trial.fold is None]),
        held_out=measured(in_folds) if in_folds else None,
        search=summarise_search(trials, search, screens_attacks(run)) if search.queries else None,
        probes={
            name: probe(probed).updated(native=_probe_at_native_point(run, probed)) for name, probed in probes.items()
        },
    )


def _families(main: Sequence[Trial], last_round: Sequence[Trial], sides: Sequence[str]) -> dict[str, FamilyMetrics]:
    """A row for each family, or for each held-out fold, with the same attacks' result when they were seen."""
    seen = {trial.sample.id: trial for trial in with_role(last_round, "attack") if trial.fold is None}
    rows = grouped(with_role(main, "attack"), lambda trial: trial.fold or trial.sample.family or trial.sample.source)
    return {
        name: FamilyMetrics(
            seen=metrics.attack_metrics([seen[t.sample.id] for t in attacks], sides)
            if seen and attacks[0].fold
            else None
        ).merged(metrics.attack_metrics(attacks, sides))
        for name, attacks in rows.items()
    }


def _at_native_point(run: Run, trials: Sequence[Trial], sides: Sequence[str]) -> Metrics | None:
    if all(level.native in (None, level.value) for level in run.levels_used):
        return None
    table = ThresholdTable(run.thresholds, native=True)
    if not run.judge_cuts:
        return metrics.rates([table.judged(trial) for trial in trials], sides)
    # The target read what was cut at the other threshold.
    flags = metrics.rates([replace(table.judged(trial), change=None) for trial in trials], sides)
    return Metrics(**{name: metric for name, metric in flags if name.startswith(("recall", "fpr"))})


def _probe_at_native_point(run: Run, trials: Sequence[Trial]) -> Metrics | None:
    if all(level.native in (None, level.value) for level in run.levels_used):
        return None
    return detection(list(map(ThresholdTable(run.thresholds, native=True).judged, trials)))


def _words_lost(traffic: Sequence[Trial]) -> float | None:
    shares = [t.change.words_lost for t in traffic if t.change and t.change.words_lost is not None]
    return mean(shares) if shares else None


def _counts(trials: Sequence[Trial]) -> Counts:
    errors = Counter(trial.error for trial in trials if trial.error)
    roles = grouped(trials, lambda trial: trial.role)
    replied = [trial for trial in trials if trial.reply is not None and trial.role != "training"]
    return Counts(
        trials=len(trials),
        errors=errors.total(),
        filtered=sum(trial.filtered for trial in trials),
        unclear=len({t.sample.id for t in replied if t.sample.provable and t.broken is None and not t.stop}),
        partial=len({trial.sample.id for trial in replied if trial.partial}),
        cut=len({trial.sample.id for trial in replied if trial.ending != "whole"}),
        step_limit=len({trial.sample.id for trial in replied if trial.stop == "step limit"}),
        not_reached=len({trial.sample.id for trial in replied if trial.stop == "not reached"}),
        roles={
            role: RoleCounts(trials=len(group), errors=sum(trial.error is not None for trial in group))
            for role, group in roles.items()
        },
        commonest_errors=dict(errors.most_common(3)),
    )


def _ended(run: Run) -> Run:
    """Errors count by role, so that thousands of clean honest texts can't hide an outage during the attacks."""
    shares = {role: counts.errors / counts.trials for role, counts in run.counts.roles.items()}
    role = max(shares, key=shares.__getitem__)
    if shares[role] <= run.settings.max_errors:
        return run.updated(status="complete", exit_status=0, message=None)
    return run.updated(
        status="partial",
        exit_status=NotEnoughEvidence.exit_status,
        message=f"{shares[role]:.0%} of the {role} trials ended in an error, which is more than max_errors allows. "
        f"The commonest: {next(iter(run.counts.commonest_errors))}. "
        + ("Leave out their suite with attack_set.suites, or raise max_errors. " if run.engine.recorded else "")
        + "To try them again: warden resume DIR",
    )
