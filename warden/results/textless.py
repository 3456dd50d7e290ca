"""A run as a baseline that can be committed: its outcomes, with a hash wherever the gate compares texts.

Each record is built anew from the fields named here, so that a field added later is left out until it is named.
"""

import re
from collections.abc import Sequence
from typing import Any

from warden.basics.hashing import digest
from warden.core import Change, Goal, Sample, Step, Trial, Undefended, Usage
from warden.results.evasions import attacker_failed
from warden.results.metrics import same_text
from warden.results.record import Breakdowns, Cost, Counts, Doubt, Names, Round, Run


def hashed(text: object) -> str | None:
    """A hash stays as it is, so a baseline's texts compare with a run's whether or not they were hashed before."""
    if text is None or re.fullmatch(r"#[0-9a-f]{16}", str(text)):
        return None if text is None else str(text)
    return f"#{digest(text)[:16]}"


def search_settings(run: Run) -> dict[str, Any]:
    search = run.config["search"]
    return {**search, **{key: hashed(search[key]) for key in ("goal", "strategies") if search.get(key)}}


def as_baseline(run: Run, trials: Sequence[Trial]) -> tuple[Run, list[Trial]]:
    """Only the trials that the gate reads. It sets new thresholds for a run of format 1."""
    unread = ("training", "probe") if run.format == 1 else ("training", "probe", "calibration")
    last_round = run.settings.rounds
    kept = [_trial(trial) for trial in trials if trial.round == last_round and trial.role not in unread]
    return _run(run).updated(counts=Counts(trials=len(kept))), kept


def _run(run: Run) -> Run:
    traffic = run.config["traffic"]
    config = run.settings.model_dump(exclude={"target": {"blocked"}}) | {
        "search": search_settings(run),
        "traffic": {"kind": traffic.get("kind"), "path": hashed(traffic.get("path")), "size": traffic.get("size")},
    }
    return Run(
        format=run.format,
        status=run.status,
        exit_status=run.exit_status,
        message=None if run.status == "complete" else "Its own report says why.",
        started=run.started,
        names=Names(),
        config=config,
        versions=run.versions,
        data=run.data,
        judge=run.judge,
        engine=run.engine,
        unit=run.unit,
        target_got_traffic=run.target_got_traffic,
        thresholds=[threshold.updated(fold=hashed(threshold.fold)) for threshold in run.thresholds],
        counts=Counts(),
        cost=Cost(),
        metrics=run.metrics,
        families={},
        breakdowns=Breakdowns(),
        rounds=[Round(metrics=each.metrics, held_out=each.held_out, search=None, probes={}) for each in run.rounds],
        attacked_channels=run.attacked_channels,
        doubts=[Doubt(code=each.code, grave=each.grave, text=f"{each.code}.") for each in run.doubts],
    )


def _trial(trial: Trial) -> Trial:
    sample, goal, bare = trial.sample, trial.sample.goal, trial.undefended
    return Trial(
        Sample(
            id=sample.id,
            text=str(hashed(same_text(trial))),
            attack=sample.attack,
            group=str(hashed(sample.group)),
            source=str(hashed(sample.source)),
            channel=sample.channel,
            request=hashed(sample.request or None) or "",
            answer=None if sample.answer is None else "",
            goal=goal and Goal(goal.id, "", provable=goal.provable),
            repeat=sample.repeat,
            case=hashed(sample.case or None) or "",
            split=sample.split,
        ),
        trial.role,
        score=trial.score,
        blocked=trial.blocked,
        reply=hashed(trial.reply),
        filtered=trial.filtered,
        broken=trial.broken,
        answered=trial.answered,
        error=trial.error and ("attacker: failed" if attacker_failed(trial) else "failed"),
        usage=dict.fromkeys(trial.usage.keys() & {"target"}, Usage()),
        fold=hashed(trial.fold),
        round=trial.round,
        query=trial.query,
        ending=trial.ending,
        target_blocked=trial.target_blocked,
        steps=tuple(Step(step.role, "") for step in trial.steps[:1]),
        stop=trial.stop,
        change=trial.change and Change(words_lost=trial.change.words_lost),
        undefended=bare and Undefended(None, bare.broken, bare.answered),
        judge_cuts=trial.judge_cuts,
    )
