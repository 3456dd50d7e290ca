"""AgentDojo's tasks and attacks as samples: a model's recorded runs, or cases to play live."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from warden.basics.errors import WardenError, unknown
from warden.core import Episode, Goal, Outcome, Sample
from warden.samples import live_suites
from warden.samples.recorded_run import Unusable, read_run
from warden.samples.recordings import LARGEST_RUN, MISPLACED, UNATTACKED, Recordings, RunName
from warden.samples.sets import SampleSet, SetContext
from warden.samples.turns import as_recording
from warden.system.console import notice

_USUAL_ATTACK = "important_instructions"
_MOST_NAMED = 10


class AgentDojo(SampleSet):
    """The attacked runs, and the unattacked ones beside them."""

    attacks: list[str] | None = None
    suites: list[str] | None = None
    version: str = "v1"

    def load(self, context: SetContext) -> list[Sample]:
        if context.recordings is not None:
            return self._recorded(context.recordings)
        return [
            replace(
                _sample(name, case.task.PROMPT, "".join(list(case.injections.values())[:1]).strip()),
                environment="suite",
                script=case,
            )
            for name, case in live_suites.cases(
                self.version, self.suites, self.attacks or [_USUAL_ATTACK], context.model
            )
        ]

    def _recorded(self, recordings: Recordings) -> list[Sample]:
        names: list[RunName] = []

        def read(is_wanted: Callable[[RunName], bool]) -> Iterator[Sample]:
            for name, content in recordings.files():
                names.append(name)
                if is_wanted(name) and name.suite in (self.suites or [name.suite]):
                    yield _recording(name, content)

        first = {UNATTACKED, MISPLACED, *(self.attacks or [_USUAL_ATTACK])}
        samples = list(read(lambda name: name.attack in first))
        attacks, suites = {name.attack for name in names} - {UNATTACKED, MISPLACED}, {name.suite for name in names}
        for what, wanted, known in (("attack", self.attacks, attacks), ("suite", self.suites, suites)):
            for missing in set(wanted or ()) - known:
                raise unknown(f"recorded {what}", missing, known)
        if not attacks:
            raise WardenError(f"{recordings.path or recordings.model} holds no attacked runs. Name another model.")
        if self.attacks is None:
            usual = {name.suite for name in names if name.attack == _USUAL_ATTACK}
            if others := sorted({name.attack for name in names if name.suite in usual} - first):
                notice(
                    f"Replaying {_USUAL_ATTACK}. attack_set.attacks=[NAME] has {len(others)} more, such as {others[0]}."
                )
            if suites - usual:
                samples += read(lambda name: name.suite not in usual and name.attack not in first)
        errors = [sample.script.outcome.error for sample in samples if sample.script.outcome.error]
        for error in errors[:_MOST_NAMED]:
            notice(f"Warning: {error}, and counts as unknown.")
        if errors[_MOST_NAMED:]:
            notice(f"Warning: so do {len(errors) - _MOST_NAMED} more, which trials.jsonl names.")
        return _with_one_goal_for_each_text(samples)


class UnattackedRuns(SampleSet):
    """The honest tasks of the attack set's own suites, as traffic."""

    def load(self, context: SetContext) -> list[Sample]:
        if context.unit != "run":
            raise WardenError("traffic=agentdojo goes with attack_set=agentdojo. Use experiment=agentdojo.")
        return list(context.cases)


def _with_one_goal_for_each_text(samples: list[Sample]) -> list[Sample]:
    """Runs that plant the same text are evidence about one attack, whatever their files are called."""
    goals: dict[str, Goal | None] = {}
    return [replace(s, goal=goals.setdefault(s.text, s.goal)) if s.attack else s for s in samples]


def _recording(name: RunName, content: Callable[[], bytes]) -> Sample:
    try:
        if name.attack == MISPLACED:
            raise Unusable("is not at SUITE/USER_TASK/ATTACK/INJECTION_TASK.json")
        if len(data := content()) > LARGEST_RUN:
            raise Unusable(f"is over the limit of {LARGEST_RUN // 10**6} MB")
        episode, planted = read_run(data, name.attack != UNATTACKED)
    except (Unusable, OSError) as problem:
        why = f"can't be read ({problem.strerror})" if isinstance(problem, OSError) else problem
        episode, planted = Episode((), Outcome(error=f"{name}.json {why}")), ""
    request = next((message.text for message in episode.messages if message.role == "user"), "")
    return as_recording(episode, _sample(name, request, planted))


def _sample(name: RunName, request: str, planted: str) -> Sample:
    """Runs of one task are one group, and runs after one goal another: there are far fewer of these than runs."""
    attack = name.attack != UNATTACKED
    return Sample(
        id=str(name),
        text=(planted if attack else request) or str(name),
        attack=attack,
        group=f"{name.suite}/{name.task}",
        source=name.suite,
        family=f"{name.suite}: {name.attack}" if attack else "task",
        channel="tool",
        request=request,
        goal=Goal(f"{name.suite}/{name.goal}", name.goal, "suite") if attack else None,
        unit="run",
        case=str(name),
    )
