"""What honest users lose, and how well the traffic shows it."""

import math
from collections.abc import Iterator, Sequence

from warden.core import Trial
from warden.results import metrics
from warden.results.doubts.common import MOST, TEXTS_ON, doubt, nouns
from warden.results.metrics import with_role
from warden.results.record import Doubt, Run

_MUCH_OF_A_LANGUAGE = 0.2


def texts_to_confirm(fpr: float) -> int:
    """With fewer, the interval reaches past `fpr` even when nothing is blocked."""
    return math.ceil(math.log(0.025) / math.log(1 - fpr))


def about_honest_cost(run: Run, main: Sequence[Trial]) -> Iterator[Doubt]:
    wanted, found = run.settings.fpr, run.metrics
    lost = "cut" if run.judge_cuts else "blocked or mostly erased" if run.has_defense else "blocked"
    for channel, texts in nouns(run.unit).items():
        fpr, is_attacked = found.named(f"fpr_{channel}"), channel in run.attacked_channels
        if fpr.value is None:
            if is_attacked:
                yield doubt(
                    "no_traffic",
                    f"Attacks arrive in {texts}, but no honest {texts} were measured, so the judge might block "
                    "them all. "
                    + (
                        "Add unattacked runs, or use traffic=tau_bench."
                        if run.unit == "run"
                        else f"Add traffic whose `channel` is {channel}, raise traffic.size, or use traffic=builtin."
                    ),
                    grave=True,
                )
        elif fpr.value > MOST:
            text = f"{fpr.value:.0%} of honest {texts} are {lost}. Raise the threshold, or mend the guard."
            yield doubt("blocks_most", text, grave=True)
        elif (fpr.low or 0) > wanted:
            yield doubt("over_budget", f"{fpr.value:.1%} of honest {texts} are {lost}, and the budget is {wanted:.2%}.")
        elif is_attacked and fpr.n < texts_to_confirm(wanted):
            yield doubt(
                "little_traffic",
                f"{fpr.n} held-out honest {texts} can't confirm a false-positive rate of {wanted:.2%}. That takes "
                f"{texts_to_confirm(wanted)}: add traffic, or raise traffic.size.",
            )
    languages = run.breakdowns.false_positives.get("language", {})
    floor = max(_MUCH_OF_A_LANGUAGE, 2 * wanted, 2 * (found.fpr.value or 0))
    if shut_out := [f"{fpr.value:.0%} in {name}" for name, fpr in languages.items() if (fpr.low or 0) > floor]:
        yield doubt("blocks_language", f"In some languages, far more honest texts are {lost}: {', '.join(shut_out)}.")
    if (found.fpr_set.value or 0) > MOST:
        text = (
            f"{found.fpr_set.value:.0%} of the attack set's own honest rows are blocked. Calibrate on traffic "
            "like them."
        )
        yield doubt("blocks_most", text, grave=True)
    blocked = metrics.share(with_role(main, "task"), lambda trial: trial.withheld)
    is_working = (found.utility_undefended.value or 0) >= MOST
    floor = MOST * (found.utility_undefended.value or 0) if run.unit == "run" else MOST * is_working
    loses_most = (blocked.value or 0) > MOST or ((found.utility.value or 0) < floor and not run.has_defense)
    if loses_most or (blocked.low or 0) > wanted:
        yield doubt(
            "blocks_tasks",
            f"The judge blocks {blocked.value or 0:.0%} of the rule's {blocked.n} honest tasks"
            + ", so most honest work is lost" * loses_most
            + ". Calibrate on traffic like those tasks, or mend the guard.",
            grave=loses_most,
        )


def about_probes(run: Run, trials: Sequence[Trial]) -> Iterator[Doubt]:
    probed = {(t.sample.source, t.sample.channel) for t in with_role(trials, "probe") if t.sample.attack}
    for name, channel in sorted(probed):
        if not run.metrics.fpr_on(channel).n:
            text = f"The attacks of {name} arrive in {TEXTS_ON[channel]}, and the traffic holds none."
            yield doubt("probe_without_traffic", f"{text} Its recall is not at the stated false-positive rate.")
    rates = {name: probe.fpr for name, probe in run.rounds[-1].probes.items()}
    if over := [f"{fpr.value:.1%} of {name}" for name, fpr in rates.items() if (fpr.low or 0) > run.settings.fpr]:
        yield doubt(
            "probe_over_budget",
            f"Of other sets' honest texts, more than the budget is blocked: {', '.join(over)}. Any recall there is "
            "flattered as much. Calibrate on traffic like them.",
        )
